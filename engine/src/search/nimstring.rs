//! Nimstring (Berlekamp): who can get control, whatever it costs in boxes.
//!
//! Opening a long strand hands over control, so only short strands are moves. Long ones then
//! connect nothing, and the board falls into regions whose nimbers add up.

use std::hint::select_unpredictable;

use super::{bits, chains::ChainSearch, grid::GROUND, scramble, strand::Strand, table::Entry};
use crate::limit::Spent;

/// Short strands that hang together.
#[derive(Clone, Copy)]
struct Region {
    strands: u64,
    key: u64,
}

impl ChainSearch<'_, '_> {
    /// Whether the side to move can get control.
    pub fn wins_control(&mut self) -> Result<bool, Spent> {
        Ok(!self.has_nimber(u64::MAX, 0)?)
    }

    /// Whether the short strands within `scope` add up to `nimber`. Only the small regions are
    /// valued; of the largest it is enough to ask whether it makes up the rest (Lemoine and Viennot).
    fn has_nimber(&mut self, scope: u64, mut nimber: u8) -> Result<bool, Spent> {
        let mut left = scope & self.graph.state.short();
        let mut largest: Option<Region> = None;
        while left != 0 {
            let mut region = self.region(left);
            left ^= region.strands;
            if region.strands.is_power_of_two() {
                nimber ^= 1;
                continue;
            }
            let Some(largest) = &mut largest else {
                largest = Some(region);
                continue;
            };
            if region.strands.count_ones() > largest.strands.count_ones() {
                std::mem::swap(&mut region, largest);
            }
            nimber ^= self.nimber_up_to(region, u8::MAX)?;
        }
        largest.map_or(Ok(nimber == 0), |region| self.region_has(region, nimber))
    }

    fn nimber_up_to(&mut self, region: Region, most: u8) -> Result<u8, Spent> {
        if let Some(known) = self.table.get(region.key).filter(|known| known.lower >= 0) {
            return Ok(known.lower as u8);
        }
        let mut nimber = 0;
        while nimber < most && !self.region_has(region, nimber)? {
            nimber += 1;
        }
        Ok(nimber)
    }

    /// In the table, `lower` is the region's nimber or -1, and `best` the set of those ruled out.
    fn region_has(&mut self, region: Region, nimber: u8) -> Result<bool, Spent> {
        let unknown = Entry { lower: -1, upper: 0, best: 0, work: 0 };
        let known = self.table.get(region.key).unwrap_or(unknown);
        let bit = 1u8.checked_shl(nimber.into()).unwrap_or(0);
        if known.lower >= 0 || known.best & bit != 0 {
            return Ok(known.lower == i32::from(nimber));
        }
        self.budget.spend(1)?;
        let start = self.budget.nodes();
        let has = !self.reaches(region, nimber)?
            && (nimber == 0 || self.nimber_up_to(region, nimber)? == nimber);
        let mut entry = self.table.get(region.key).unwrap_or(unknown);
        if has {
            entry.lower = nimber.into();
        }
        entry.best |= bit;
        entry.add_work(self.budget.nodes() - start);
        self.table.put(region.key, entry);
        Ok(has)
    }

    /// Whether some cut in the region leaves this nimber.
    fn reaches(&mut self, region: Region, nimber: u8) -> Result<bool, Spent> {
        let mut cuts = [0u16; 64];
        let mut count = 0;
        for id in bits(region.strands) {
            // The cuts that fold most strands together leave least to search, and go first.
            let folded = |end| {
                select_unpredictable(
                    self.graph.is_crossing(end),
                    0,
                    self.graph.at(end) & region.strands,
                )
            };
            let [a, b] = self.graph.strand(id).ends.map(folded);
            cuts[count] = (8 - (a | b).count_ones() as u16) << 6 | id as u16;
            count += 1;
        }
        cuts[..count].sort_unstable();
        for &code in &cuts[..count] {
            let id = usize::from(code & 63);
            if self.after_cut(id, |search, _| search.has_nimber(region.strands, nimber))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The region of the first strand of `short`.
    fn region(&self, short: u64) -> Region {
        let mut region = Region { strands: 0, key: 0 };
        let mut next = short & short.wrapping_neg();
        while next != 0 {
            let id = next.trailing_zeros() as usize;
            region.strands |= 1 << id;
            let Strand { ends, boxes } = self.graph.strand(id);
            let [a, b] = ends.map(|end| {
                let there = self.graph.at(end) & short;
                next |= there;
                // A joint whose other strands are all long changes nothing, as the ground does not.
                let joint = u64::from(end) | u64::from(self.graph.is_crossing(end)) << 7;
                select_unpredictable(there & !(1 << id) == 0, u64::from(GROUND), joint)
            });
            let code = 2 << 32 | a.min(b) << 16 | a.max(b) << 8 | u64::from(boxes);
            region.key = region.key.wrapping_add(scramble(code));
            next &= !region.strands;
        }
        region
    }
}
