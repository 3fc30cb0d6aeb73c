//! A priority queue for keys that never fall and mostly grow by little.
//!
//! A ring holds a list for each of the next 64 keys, and one word says which lists have items. The
//! rare item that is further ahead waits in a heap until the ring reaches it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use crate::error::Result;

const RING: u32 = 64;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node<T> {
    item: T,
    next: u32,
}

pub(crate) struct BucketQueue<T> {
    key: u32,
    /// The first node of each key's list, at the key modulo the ring's size.
    heads: [u32; RING as usize],
    occupied: u64,
    nodes: Vec<Node<T>>,
    /// The first of the nodes that are in no key's list.
    free: u32,
    far: BinaryHeap<Reverse<(u32, T)>>,
}

impl<T: Copy + Default + Ord> BucketQueue<T> {
    pub fn new() -> Self {
        Self { key: 0, heads: [END; _], occupied: 0, nodes: Vec::new(), free: END, far: BinaryHeap::new() }
    }

    /// The key of the items that [`Self::pop`] returns.
    #[inline(always)]
    pub fn key(&self) -> u32 {
        self.key
    }

    /// Adds `item`, `ahead` of the current key, if it is `wanted`. Whether a search wants an item
    /// is a coin toss, so this does not branch on it.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, ahead: u32, item: T) -> Result<()> {
        if ahead >= RING {
            return if wanted { self.push_far(self.key + ahead, item) } else { Ok(()) };
        }
        if self.free == END {
            self.grow()?;
        }
        let bucket = (self.key + ahead) % RING;
        let (slot, head) = (self.free, self.heads[bucket as usize]);
        let node = &mut self.nodes[slot as usize];
        let next_free = node.next;
        *node = Node { item, next: select_unpredictable(wanted, head, next_free) };
        self.heads[bucket as usize] = select_unpredictable(wanted, slot, head);
        self.free = select_unpredictable(wanted, next_free, slot);
        self.occupied |= u64::from(wanted) << bucket;
        Ok(())
    }

    /// The newest item with the current key.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let head = &mut self.heads[(self.key % RING) as usize];
        let slot = *head;
        let node = self.nodes.get_mut(slot as usize)?;
        *head = node.next;
        node.next = self.free;
        self.free = slot;
        Some(node.item)
    }

    /// Moves on from an exhausted key to the next that has items. False if none has.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<bool> {
        self.occupied &= !(1 << (self.key % RING));
        if self.occupied != 0 {
            self.key += self.occupied.rotate_right(self.key).trailing_zeros();
        } else if let Some(&Reverse((key, _))) = self.far.peek() {
            self.key = key;
        } else {
            return Ok(false);
        }
        while let Some(&Reverse((key, item))) = self.far.peek()
            && key - self.key < RING
        {
            self.bring_near(key, item)?;
        }
        Ok(true)
    }

    #[inline(never)]
    fn push_far(&mut self, key: u32, item: T) -> Result<()> {
        self.far.try_reserve(16)?;
        self.far.push(Reverse((key, item)));
        Ok(())
    }

    #[inline(never)]
    fn bring_near(&mut self, key: u32, item: T) -> Result<()> {
        self.far.pop();
        self.push_if(true, key - self.key, item)
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        let first = self.nodes.len() as u32;
        let more = (first / 2).max(64);
        self.nodes.try_reserve_exact(more as usize)?;
        self.nodes.extend((1..more + 1).map(|offset| Node { item: T::default(), next: first + offset }));
        self.nodes[(first + more - 1) as usize].next = END;
        self.free = first;
        Ok(())
    }
}
