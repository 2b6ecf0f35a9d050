//! This module shares a width out among columns, of a table or of a sheet.

/// A column or a block can be squeezed to the `least` width, and looks best at the `preferred` one.
#[derive(Clone, Copy, Default)]
pub(super) struct WidthRange {
    pub least: f32,
    pub preferred: f32,
}

/// Shares `width` out: first what each needs, then towards what each prefers, then by the `spare` weights.
pub(super) fn share(ranges: &[WidthRange], spare: &[f32], width: f32) -> Vec<f32> {
    let (least, preferred): (f32, f32) =
        (ranges.iter().map(|range| range.least).sum(), ranges.iter().map(|range| range.preferred).sum());
    let granted = ((width - least) / (preferred - least).max(0.01)).clamp(0.0, 1.0);
    let each = (width - preferred).max(0.0) / spare.iter().sum::<f32>().max(0.01);
    ranges
        .iter()
        .zip(spare)
        .map(|(range, weight)| range.least + (range.preferred - range.least) * granted + each * weight)
        .collect()
}
