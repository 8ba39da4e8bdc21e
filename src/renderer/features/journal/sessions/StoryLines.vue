<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import type { GmLine } from '@main/features/campaign/log'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import LogLine from '@/features/campaign/log/LogLine.vue'

/** Rolls and bookkeeping fold away under the story, unless `unfolded`. `markedId` is a line to scroll to. */
const props = defineProps<{ lines: GmLine[]; unfolded?: boolean; markedId?: number }>()
const opened = reactive(new Set<number>())

const isMinor = ({ topic, starred, id }: GmLine) =>
  !props.unfolded && !starred && id !== props.markedId && (topic === 'roll' || topic === 'upkeep')

const runs = computed(() => {
  const all: { id: number; minor: boolean; day?: string; lines: GmLine[] }[] = []
  for (const [index, line] of props.lines.entries()) {
    const day = line.when.day === props.lines[index - 1]?.when.day ? undefined : line.when.day
    const last = all.at(-1)
    if (!day && last?.minor && isMinor(line)) last.lines.push(line)
    else all.push({ id: line.id, minor: isMinor(line), day, lines: [line] })
  }
  return all
})

function summary(lines: GmLine[]): string {
  const rolls = lines.filter(({ topic }) => topic === 'roll').length
  const others = lines.length - rolls
  return [
    rolls && `${rolls} ${rolls > 1 ? 'rolls' : 'roll'}`,
    others && `${others} ${others > 1 ? 'lines' : 'line'} of bookkeeping`,
  ]
    .filter(Boolean)
    .join(', ')
}

const box = useTemplateRef('box')
watch(
  [box, () => props.markedId, () => props.lines.length > 0],
  () => box.value?.querySelector('.marked')?.scrollIntoView({ block: 'center' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="box">
    <template v-for="{ id, minor, day, lines: run } in runs" :key="id">
      <h2 v-if="day">{{ day }}</h2>
      <button
        v-if="minor"
        class="row tight muted small fold"
        :aria-expanded="opened.has(id)"
        @click="opened.delete(id) || opened.add(id)"
      >
        <ChevronRight />{{ summary(run) }}
      </button>
      <template v-if="!minor || opened.has(id)">
        <LogLine v-for="line in run" :key="line.id" :line="line" :class="{ marked: line.id === markedId }" />
      </template>
    </template>
  </div>
</template>

<style scoped>
h2 {
  padding: 12px 10px 3px;
}

.fold {
  min-height: 22px;
  margin-left: 46px;
}

.fold[aria-expanded='true'] svg {
  rotate: 90deg;
}

.marked {
  border-radius: var(--radius);
  outline: 1px solid var(--accent);
}
</style>
