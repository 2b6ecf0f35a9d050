//! Joins independent checks, so that one run reports the faults of all of them.

use super::{Checked, Error};
use crate::engine::limits::MESSAGES;

/// Like `collect`, but keeps every fault instead of the first.
pub(crate) fn all<T>(results: impl IntoIterator<Item = Checked<T>>) -> Checked<Vec<T>> {
    let (mut values, mut faults) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(mut error) => faults.append(&mut error.0),
        }
    }
    Error::unless_empty(faults).map(|()| values)
}

/// Like [`all`], but gives up once there are more faults than are shown. Each suggestion may search a whole page.
pub(crate) fn all_or_first_faults<T>(results: impl IntoIterator<Item = Checked<T>>) -> Checked<Vec<T>> {
    let mut faults = 0;
    all(results.into_iter().take_while(|result| {
        faults += usize::from(result.is_err());
        faults <= 2 * MESSAGES
    }))
}

/// Turns a tuple of checked values into one checked tuple, which keeps the faults of all of them.
pub(crate) trait Together {
    type Values;
    fn together(self) -> Checked<Self::Values>;
}

/// Returns the faults of all `errors`. It is not generic, since there are a hundred kinds of tuple to compile.
fn joined(errors: &mut [Option<Error>]) -> Error {
    Error(errors.iter_mut().filter_map(Option::take).flat_map(|error| error.0).collect())
}

macro_rules! together {
    ($($kind:ident $value:ident),+) => {
        impl<$($kind),+> Together for ($(Checked<$kind>,)+) {
            type Values = ($($kind,)+);
            fn together(self) -> Checked<Self::Values> {
                match self {
                    ($(Ok($value),)+) => Ok(($($value,)+)),
                    ($($value,)+) => Err(joined(&mut [$($value.err()),+])),
                }
            }
        }
    };
}
together!(A a, B b);
together!(A a, B b, C c);
together!(A a, B b, C c, D d);
together!(A a, B b, C c, D d, E e);
together!(A a, B b, C c, D d, E e, F f);
together!(A a, B b, C c, D d, E e, F f, G g);
