<script setup lang="ts">
import { computed } from 'vue'
import { capitalized, signed } from '@/ui/format'
import type { StatBlock } from './sheet'

const { sheet } = defineProps<{ sheet: StatBlock & { classAbilities?: string[] } }>()

const ifKnown = (value: number | null, text: (value: number) => string | number = String) =>
  value === null ? '' : String(text(value))

// An imported description begins with the size already.
const heading = computed(() => {
  const { size, description } = sheet
  return description.startsWith(size) ? description : [size, description].filter(Boolean).join(' · ')
})

const numbers = computed(() => {
  const { speed, flatFooted, baseAttack, grapple, challengeLevel } = sheet.printed
  return Object.entries({
    Speed: ifKnown(speed),
    'Flat-footed': ifKnown(flatFooted),
    'Base attack': ifKnown(baseAttack, signed),
    Grapple: ifKnown(grapple, signed),
    CL: ifKnown(challengeLevel),
  }).filter(([, text]) => text)
})

const lines = computed(() =>
  Object.entries({
    Abilities: sheet.abilities.flatMap(({ key, score }) => (score === null ? [] : `${capitalized(key)} ${score}`)),
    Skills: sheet.skills.map(({ skill, working }) => `${skill.name} ${working ? signed(working.total) : ''}`.trim()),
    Talents: sheet.talents,
    Feats: sheet.feats,
    'Class abilities': sheet.classAbilities ?? [],
    Languages: sheet.languages,
    Possessions: sheet.possessions ? [sheet.possessions] : [],
  }).filter(([, items]) => items.length),
)
</script>

<template>
  <section class="card stack tight small" aria-label="Stat block">
    <p class="muted">{{ heading }}</p>
    <dl>
      <div class="row wrap numbers">
        <template v-for="[label, text] in numbers" :key="label">
          <dt class="muted">{{ label }}</dt>
          <dd class="figure">{{ text }}</dd>
        </template>
      </div>
      <div v-for="[label, items] in lines" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd>{{ items.join(', ') }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  gap: 3px;
  margin: 0;
}

dt,
dd {
  display: inline;
  overflow-wrap: anywhere;
}

dt {
  margin-right: 5px;
}

.numbers {
  gap: 0;
}

.numbers dd {
  margin-right: 12px;
}
</style>
