<script setup lang="ts">
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Draft } from '@/api/types'
import SecretMark from '@/ui/SecretMark.vue'

const { scope } = defineProps<{ scope: Draft<'export.withheld'> }>()
const withheld = useQuery('export.withheld', () => scope)
const lines = (count: number) => `${count.toLocaleString('en-US')} ${count === 1 ? 'line' : 'lines'}`
</script>

<template>
  <section v-if="withheld?.lines" class="veiled stack tight small" aria-label="Withheld">
    <strong><SecretMark /> {{ lines(withheld.lines) }} withheld from the players</strong>
    <div v-for="cause in withheld.causes" :key="cause.ref" class="row">
      <span class="clip grow" :title="cause.name">{{ cause.name }}</span>
      <span class="muted fixed">{{ lines(cause.lines) }}</span>
      <button
        type="button"
        class="button quiet fixed"
        :aria-label="`Reveal ${cause.name}`"
        @click="act('secrets.set', { ref: cause.ref, secret: false })"
      >
        Reveal
      </button>
    </div>
    <p v-if="withheld.otherCauses" class="muted">And {{ withheld.otherCauses }} more.</p>
    <p v-if="withheld.gmOnly" class="muted">
      {{ lines(withheld.gmOnly) }} marked GM-only, which the Journal can reveal.
    </p>
  </section>
  <p v-else-if="withheld" class="muted small">No line of play is withheld from the players.</p>
</template>
