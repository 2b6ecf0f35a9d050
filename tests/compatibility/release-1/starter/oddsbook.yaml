# yaml-language-server: $schema=schema/config.json
title: Our odds
languages: [en]   # add de, and the tables are made in German too
paper: a4         # letter, or both
# base_url: https://example.org/odds/
