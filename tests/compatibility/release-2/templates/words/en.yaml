site.close: Close
site.fraction: Exactly
site.footer: Unofficial.
site.own_motto: Roll on.
axis.attackers: Our armies
