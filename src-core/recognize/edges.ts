/**
 * The edges of a trie, in flat tables, so that a step costs about the same however many there are. Most edges lead
 * from a node to the one made right after it, and take no room in the hash table.
 */

const WIDTH = 3
const [FROM, LETTER, TO] = [0, 1, 2]

/** A node's bits: it has edges in the hash table, and an entry ends there. */
const [BRANCHES, END, BITS] = [1, 2, 2]

export class Edges {
  /** Nodes are numbered from 1, and the root is 0. */
  private nodes = 0
  /** For each node, the letter that leads to the next node, if one does, above its bits. */
  private chain = new Int32Array(256)
  private branches = 0
  private slots = new Int32Array(WIDTH * 256)

  private slotOf(node: number, letter: number): number {
    const { slots } = this
    const mask = slots.length / WIDTH - 1
    for (let at = (Math.imul(node * 61 + letter, 0x9e3779b1) >>> 7) & mask; ; at = (at + 1) & mask) {
      const slot = at * WIDTH
      if (slots[slot + TO] === 0 || (slots[slot + FROM] === node && slots[slot + LETTER] === letter)) return slot
    }
  }

  private put(node: number, letter: number, to: number): void {
    const slot = this.slotOf(node, letter)
    this.slots[slot + FROM] = node
    this.slots[slot + LETTER] = letter
    this.slots[slot + TO] = to
  }

  private branch(node: number, letter: number, to: number): void {
    if (++this.branches * 2 * WIDTH >= this.slots.length) {
      const old = this.slots
      this.slots = new Int32Array(old.length * 2)
      for (let slot = 0; slot < old.length; slot += WIDTH)
        if (old[slot + TO] !== 0) this.put(old[slot + FROM]!, old[slot + LETTER]!, old[slot + TO]!)
    }
    this.chain[node]! |= BRANCHES
    this.put(node, letter, to)
  }

  markEnd(node: number): void {
    this.chain[node]! |= END
  }

  isEnd(node: number): boolean {
    return (this.chain[node]! & END) !== 0
  }

  /** 0 if no edge leads on. */
  next(node: number, letter: number): number {
    const own = this.chain[node]!
    if (own >> BITS === letter + 1) return node + 1
    return own & BRANCHES ? this.slots[this.slotOf(node, letter) + TO]! : 0
  }

  /** Adds the edge if it is not there. */
  extend(node: number, letter: number): number {
    const known = this.next(node, letter)
    if (known !== 0) return known
    if (++this.nodes === this.chain.length) {
      const old = this.chain
      ;(this.chain = new Int32Array(old.length * 2)).set(old)
    }
    if (node + 1 === this.nodes) this.chain[node]! |= (letter + 1) << BITS
    else this.branch(node, letter, this.nodes)
    return this.nodes
  }
}
