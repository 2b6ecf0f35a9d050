//! The `oddsbook` command.

fn main() -> std::process::ExitCode {
    oddsbook::run(std::env::args_os())
}
