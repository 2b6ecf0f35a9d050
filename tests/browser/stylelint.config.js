// Rules are grouped by what they are about, not by specificity.
export default { extends: "stylelint-config-recommended", rules: { "no-descending-specificity": null } };
