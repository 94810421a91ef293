<!-- A number over time, in steps: it holds until a run finds another. -->
<script setup lang="ts">
import { computed } from 'vue'
import { timeText } from './times'

const BOX = { left: 56, right: 332, top: 8, bottom: 68 }

const { points } = defineProps<{ label: string; points: { time: number; value: number | null }[] }>()
const plot = computed(() => {
  const values = points.flatMap(({ value }) => value ?? [])
  const [low, high, start, end] = [Math.min(...values), Math.max(...values), points[0]!.time, points.at(-1)!.time]
  const x = (time: number): number => BOX.left + ((time - start) / (end - start || 1)) * (BOX.right - BOX.left)
  const y = (value: number): number =>
    BOX.bottom - (high > low ? (value - low) / (high - low) : 0.5) * (BOX.bottom - BOX.top)
  const steps = points.map(({ time, value }, at) => {
    const isJoined = (points[at - 1]?.value ?? null) !== null
    if (value === null) return isJoined ? `H${x(time)}` : ''
    return isJoined ? `H${x(time)}V${y(value)}` : `M${x(time)} ${y(value)}`
  })
  return {
    path: steps.join(''),
    levels: [...new Set([high, low])].map((value) => ({ value, y: y(value) })),
    dots: points.flatMap(({ time, value }) =>
      value === null ? [] : { x: x(time), y: y(value), text: `${value}, ${timeText(time)}` },
    ),
  }
})
</script>

<template>
  <svg width="340" height="90" role="img" :aria-label="label">
    <template v-for="{ value, y } in plot.levels" :key="value">
      <line :x1="BOX.left" :x2="BOX.right" :y1="y" :y2="y" />
      <text :x="BOX.left - 8" :y="y + 4" text-anchor="end">{{ value }}</text>
    </template>
    <path :d="plot.path" />
    <circle v-for="({ x, y, text }, at) in plot.dots" :key="at" :cx="x" :cy="y" r="3.5">
      <title>{{ text }}</title>
    </circle>
    <text :x="BOX.left" y="87">{{ timeText(points[0]!.time) }}</text>
    <text :x="BOX.right" y="87" text-anchor="end">{{ timeText(points.at(-1)!.time) }}</text>
  </svg>
</template>

<style scoped>
line {
  stroke: var(--line);
}
path {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.5;
}
circle {
  fill: var(--accent);
}
text {
  fill: var(--text-soft);
  font-size: 11px;
}
</style>
