document.documentElement.className = "ours";
