/** Which rows of a long table to ask for: those in view, and a margin, in steps that scrolling seldom crosses. */
import { computed, ref, type ComputedRef, type Ref } from 'vue'

const STEP = 50

export function useStretch(): {
  inView: Ref<[number, number]>
  stretch: ComputedRef<{ start: number; length: number }>
} {
  const inView = ref<[number, number]>([0, 0])
  const stretch = computed(() => {
    const start = Math.max(0, Math.floor(inView.value[0] / STEP) - 1) * STEP
    return { start, length: (Math.ceil(inView.value[1] / STEP) + 1) * STEP - start }
  })
  return { inView, stretch }
}
