// Rules are grouped by what they are about, not by specificity.
// Safari before 16.4 knows `min-width`, but no `width >=`, in a media query.
export default { extends: "stylelint-config-recommended", rules: { "no-descending-specificity": null, "media-feature-range-notation": "prefix" } };
