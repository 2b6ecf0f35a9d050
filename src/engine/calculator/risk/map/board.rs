//! The board that a reader taps on, and the route that is laid over it.

use super::entries::{Mode, Role, number};
use crate::engine::calculator::answer::Finding;
use crate::engine::calculator::case::AnswerContext;
use crate::engine::calculator::form::{Control, Form, Item};
use crate::engine::fault::Checked;
use crate::engine::input::settings::risk::map::Map;
use crate::engine::render::chart::{ChartSize, map as chart, room_for};
use crate::engine::render::measure::EstimatedWidths;
use crate::engine::render::svg;
use crate::engine::table::{Advance, Armies, Table, Text, word};

/// The room of the classic board. A larger board gets more, and scrolls.
const LEAST_ROOM: ChartSize = ChartSize { width: 900.0, height: 0.0, type_size: 14.0 };

/// Adds the board with the armies of both sides.
pub(super) fn draw(form: &mut Form<'_>, mode: Mode, map: &Map) {
    let side = |role: Role| {
        let armies = |region: usize| {
            let entry = mode.armies(&form.given, role, &map.territories.all()[region].id);
            Armies { region, count: number(&form.given, &entry), placed: 0 }
        };
        mode.territories(&form.given, role, map).into_iter().map(armies).collect()
    };
    let advance = Advance {
        board: map.board.clone(),
        forces: side(Role::Force),
        targets: side(Role::Target),
        is_defence: mode == Mode::Hold,
        attacks: Vec::new(),
        orders: Vec::new(),
        caption: Text::Empty,
    };
    let room = room_for(&map.board, LEAST_ROOM);
    let drawing = chart::whole(&advance, form.page.language, room, &EstimatedWidths);
    let value = svg::inline(&drawing, &form.say(&map.name));
    let least = if room.width > LEAST_ROOM.width { drawing.width as i64 } else { 0 };
    form.push(Item { control: Control::Board, name: "board".to_owned(), value, least, ..Item::default() });
}

/// Returns the findings that show a route: its arrows for the board, the chart of its `table`, and its steps.
pub(super) fn route(advance: Advance, table: &Table, context: &AnswerContext<'_>) -> Checked<Vec<Finding>> {
    if advance.orders.is_empty() {
        return Ok(Vec::new());
    }
    let (title, steps) = match advance.is_defence {
        true => ("calculator.enemy_route", "calculator.enemy_steps"),
        false if advance.forces.len() > 1 => ("calculator.typical_route", "calculator.typical_steps"),
        false => ("calculator.route", "calculator.steps"),
    };
    let map =
        Table { title: word(title), measure: Text::Empty, notes: Vec::new(), conventions: Vec::new(), ..table.clone() };
    let arrows = chart::arrows(&advance, room_for(&advance.board, LEAST_ROOM));
    let arrows = svg::inline(&arrows, &context.page.language.say(&map.title));
    Ok(vec![
        // The page lays these arrows over the form's board.
        Finding::Html(format!("<div data-route hidden>{arrows}</div>")),
        context.chart(&map, "map")?,
        Finding::advice(word(steps), Text::Empty),
        Finding::Steps(advance.orders),
    ])
}
