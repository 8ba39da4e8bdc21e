<script setup lang="ts">
import type { Output } from '@/api/types'

defineProps<{ rule: Output<'rules.get'> }>()
</script>

<template>
  <div class="stack text" :class="{ off: rule.off }">
    <header class="row">
      <b class="figure id fixed">{{ rule.id }}</b>
      <h3 class="grow">{{ rule.title }}</h3>
      <span v-if="rule.off" class="chip warn">Switched off</span>
    </header>
    <p>{{ rule.text }}</p>
    <div v-if="rule.rulings.length" class="rulings stack tight">
      <b class="small" title="Decided by Starlane, where the rules are silent">{{
        rule.rulings.length > 1 ? 'Rulings' : 'Ruling'
      }}</b>
      <p v-for="ruling in rule.rulings" :key="ruling">{{ ruling }}</p>
    </div>
    <div v-if="rule.tables.length" class="row wrap top tables">
      <div
        v-for="{ head, rows } in rule.tables"
        :key="head.join()"
        class="scroll"
        :tabindex="head.length > 6 ? 0 : undefined"
      >
        <table :class="{ wide: head.length > 6 }">
          <thead>
            <tr>
              <th v-for="heading in head" :key="heading" scope="col">{{ heading }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, index) in rows" :key="index">
              <td v-for="(cell, column) in row" :key="column">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.text {
  gap: 8px;
}

.id,
h3 {
  color: var(--text);
  font-size: 14.5px;
  font-weight: 600;
}

.id {
  color: var(--accent);
}

.rulings {
  padding: 2px 0 2px 10px;
  border-left: 2px solid var(--warn);
}

.rulings b {
  color: var(--warn);
}

.tables {
  gap: 8px 32px;
}

td,
th {
  padding: 2px 12px 2px 0;
}

.wide :is(td, th) {
  padding-right: 6px;
  font-size: 11px;
}

td::first-letter {
  text-transform: uppercase;
}

td:not(:first-child)::first-letter {
  text-transform: none;
}

.off,
.off :is(.id, h3, .rulings, .rulings b) {
  border-color: var(--edge);
  color: var(--muted);
}
</style>
