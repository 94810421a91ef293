/** The edges of a trie, in one flat table: a step costs about the same however many there are. */

const WIDTH = 3
const [FROM, LETTER, TO] = [0, 1, 2]

export class Edges {
  /** Nodes are numbered from 1, and the root is 0. */
  nodes = 0
  private slots = new Int32Array(WIDTH * 256)

  private slotOf(node: number, letter: number): number {
    const { slots } = this
    const mask = slots.length / WIDTH - 1
    for (let at = (Math.imul(node * 61 + letter, 0x9e3779b1) >>> 7) & mask; ; at = (at + 1) & mask) {
      const slot = at * WIDTH
      if (slots[slot + TO] === 0 || (slots[slot + FROM] === node && slots[slot + LETTER] === letter)) return slot
    }
  }

  private put(node: number, letter: number, to: number): number {
    const slot = this.slotOf(node, letter)
    this.slots[slot + FROM] = node
    this.slots[slot + LETTER] = letter
    return (this.slots[slot + TO] = to)
  }

  /** 0 if no edge leads on. */
  next(node: number, letter: number): number {
    return this.slots[this.slotOf(node, letter) + TO]!
  }

  /** Adds the edge if it is not there. */
  extend(node: number, letter: number): number {
    if (this.nodes * 2 * WIDTH >= this.slots.length) {
      const old = this.slots
      this.slots = new Int32Array(old.length * 4)
      for (let slot = 0; slot < old.length; slot += WIDTH)
        if (old[slot + TO] !== 0) this.put(old[slot + FROM]!, old[slot + LETTER]!, old[slot + TO]!)
    }
    return this.next(node, letter) || this.put(node, letter, ++this.nodes)
  }
}
