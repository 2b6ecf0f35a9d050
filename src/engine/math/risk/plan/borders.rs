//! The borders between a plan's territories, and the ways to share the targets out between forces.

/// A set of a plan's territories, with one bit for each.
pub(crate) type TerritorySet = u64;

/// Returns the set that holds this territory alone.
pub(crate) fn only(territory: usize) -> TerritorySet {
    1 << territory
}

/// Returns the territories in a set, ascending.
pub(crate) fn members(mut set: TerritorySet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// The map of a plan, which gives each territory the set of those that it can attack.
#[derive(Debug, Clone)]
pub(crate) struct Borders(pub Vec<TerritorySet>);

impl Borders {
    /// Returns all that can be attacked from these territories.
    pub fn beside(&self, territories: TerritorySet) -> TerritorySet {
        members(territories).fold(0, |all, territory| all | self.0[territory])
    }

    /// Returns those of `targets` that forces on `starts` can get to without leaving them.
    pub fn reach(&self, starts: TerritorySet, targets: TerritorySet) -> TerritorySet {
        let (mut reached, mut new) = (0, self.beside(starts) & targets);
        while new != 0 {
            reached |= new;
            new = self.beside(new) & targets & !reached;
        }
        reached
    }
}

/// Some targets that are to be shared between one force and the others. Together they can reach all of them.
#[derive(Clone, Copy)]
pub(super) struct Sharing<'a> {
    pub borders: &'a Borders,
    /// The territory of the force whose share is wanted.
    pub own: usize,
    /// The territories of the other forces.
    pub others: TerritorySet,
    pub targets: TerritorySet,
}

impl Sharing<'_> {
    /// Returns a `share` together with all that it cuts off from the others.
    fn with_cut_off(self, share: TerritorySet) -> TerritorySet {
        self.targets & !self.borders.reach(self.others, self.targets & !share)
    }

    /// Returns the targets by which a `share` can grow.
    fn beside(self, share: TerritorySet) -> TerritorySet {
        self.borders.beside(share | only(self.own)) & self.targets & !share
    }

    /// Returns each share that the force can reach, while the others can reach all else. Returns `None` if there are
    /// more than `most`.
    pub fn all_shares(self, most: usize) -> Option<Vec<TerritorySet>> {
        let mut shares = Vec::new();
        // What is given to the force, and what is kept from it.
        let mut open: Vec<(TerritorySet, TerritorySet)> = vec![(0, 0)];
        while let Some((given, mut kept)) = open.pop() {
            let given = self.with_cut_off(given);
            if kept & given != 0 {
                continue;
            }
            for undecided in members(self.beside(given) & !kept) {
                open.push((given | only(undecided), kept));
                kept |= only(undecided);
            }
            shares.push(given);
            if shares.len() > most {
                return None;
            }
        }
        Some(shares)
    }

    /// Returns only the two shares in which either the force or the others get all that they can reach.
    pub fn greedy_shares(self) -> Vec<TerritorySet> {
        vec![self.borders.reach(only(self.own), self.targets), self.with_cut_off(0)]
    }

    /// Returns the shares that grow from the least one to the largest, with the nearest targets first.
    pub fn growing_shares(self) -> Vec<TerritorySet> {
        let mut share = self.with_cut_off(0);
        let mut shares = vec![share];
        while let nearest @ 1.. = self.beside(share) {
            for target in members(nearest) {
                share = self.with_cut_off(share | only(target));
                shares.push(share);
            }
        }
        shares.dedup();
        shares
    }
}
