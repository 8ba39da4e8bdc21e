<script setup lang="ts">
import type { Topic } from '@main/features/campaign/log'
import { useElementSize } from '@vueuse/core'
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue'
import { useQuery } from '@/api/query'
import MarkdownTree from '@/features/journal/notes/MarkdownTree.vue'
import TurnOrder from './TurnOrder.vue'

// Apart, because what both windows start with is one chunk, and the GM's starts without the map.
const GalaxyMap = defineAsyncComponent(() => import('@/features/travel/map/GalaxyMap.vue'))

const table = useQuery('players.table')
const chart = useQuery('players.chart')
const handout = useQuery('players.handout')
const newest = useQuery('players.log', () => ({
  limit: 14,
  topics: ['note', 'travel', 'harm', 'force', 'fight', 'people'] as Topic[],
}))
const map = useTemplateRef('map')
const { width } = useElementSize(useTemplateRef('stage'))

// The map keeps every ship and its course in view, since nobody is there to pan it.
const sights = computed(() => table.value?.ships.flatMap((ship) => ship.course ?? ship) ?? [])
watch(
  [() => JSON.stringify(sights.value), map, width],
  () => (sights.value.length ? map.value?.frame(sights.value, 130) : map.value?.frameAll()),
  { flush: 'post' },
)
</script>

<template>
  <main v-if="table" class="players">
    <div ref="stage" class="stage">
      <article v-if="handout" class="handout scroll" tabindex="0">
        <h1>{{ handout.title }}</h1>
        <MarkdownTree :tree="handout.tree" plain />
      </article>
      <template v-else>
        <GalaxyMap v-if="chart" ref="map" :chart="chart" :overlay="{ ships: table.ships }" />
        <ul class="stack tight ships">
          <li v-for="{ id, name, place, expected, bound } in table.ships" :key="id" class="card">
            <b>{{ name }}</b> {{ bound ? 'is bound for' : 'is at' }} <b>{{ place }}</b>
            <p v-if="expected" class="muted">Expected {{ expected.fromNow }}, on {{ expected.text }}</p>
          </li>
        </ul>
      </template>
    </div>
    <aside class="stack">
      <header class="fixed">
        <h2 class="clip">{{ table.campaign }}</h2>
        <h1 class="row wrap">
          <span class="toned accent">{{ table.now.time.slice(0, 5) }}</span>{{ table.now.day }}
        </h1>
        <p v-for="{ name, when } in table.events" :key="name" class="muted">{{ name }}, {{ when.fromNow }}</p>
      </header>
      <TurnOrder v-for="(fight, index) in table.fights" :key="index" :fight="fight" />
      <ol class="lines grow" aria-label="What has happened">
        <li v-for="{ id, text } in newest" :key="id">
          <component :is="typeof part === 'string' ? 'span' : 'b'" v-for="(part, index) in text" :key="index">{{
            typeof part === 'string' ? part : part.name
          }}</component>
        </li>
      </ol>
    </aside>
  </main>
  <main v-else class="waiting muted"><h1>Starlane</h1></main>
</template>

<style scoped>
/* Sized by the screen, to be read from across a room. */
.players {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 33%;
  height: 100%;
  font-size: max(13px, 1.2vw);
}

.players h1 {
  gap: 0 0.4em;
  font-size: 1.6em;
}

.players :deep(h2) {
  font-size: 0.8em;
}

.stage {
  position: relative;
}

.handout {
  align-content: safe center;
  height: 100%;
  padding: 2em 12%;
  outline-offset: -2px;
  font-size: 1.5em;
}

.handout :deep(blockquote) {
  border-color: var(--accent);
  color: inherit;
}

.handout h1 {
  margin-bottom: 0.6em;
  font-size: 1.5em;
}

.ships {
  position: absolute;
  inset: auto auto 2em 2em;
  max-width: 70%;
}

aside {
  gap: 1em;
  min-height: 0;
  padding: 1.2em;
  border-left: 1px solid var(--line);
  background: var(--frame);
}

.lines {
  display: flex;
  flex-direction: column-reverse;
  gap: 0.6em;
  min-height: 0;
  overflow: hidden;
  mask-image: linear-gradient(transparent, black 3em);
}

.waiting {
  display: grid;
  place-items: center;
  height: 100%;
}
</style>
