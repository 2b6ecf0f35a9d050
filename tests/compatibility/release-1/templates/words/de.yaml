site.close: Schließen
site.fraction: Genau
site.footer: Inoffiziell.
site.own_motto: Weiter.
