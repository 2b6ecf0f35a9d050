let:
  usual: [archer, spearman]
