<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '@/api/query'
import type { Output } from '@/api/types'
import PartyCard from '@/features/cast/characters/PartyCard.vue'
import WhereLine from '@/features/travel/whereabouts/WhereLine.vue'

const { party } = defineProps<{ party: Output<'characters.party'> }>()
const places = useQuery('whereabouts.party')
const groups = useQuery('groups.list')

/** The group in play comes first. */
const companies = computed(() =>
  (places.value ?? [])
    .map((place) => ({
      place,
      group: groups.value?.find(({ id }) => id === place.groupId),
      people: party.filter(({ id }) => place.ids.includes(id)),
    }))
    .sort((a, b) => Number(b.group?.inPlay ?? 0) - Number(a.group?.inPlay ?? 0)),
)
</script>

<template>
  <section class="companies" aria-label="The party">
    <div
      v-for="({ place, group, people }, index) in companies"
      :key="index"
      class="stack tight"
      :style="{ flex: `${people.length} 1 ${people.length * 240 - 12}px` }"
    >
      <h2 v-if="group" class="clip" :class="{ 'toned accent': group.inPlay }">{{ group.name }}</h2>
      <WhereLine :place="place" :people="people" />
      <div class="party">
        <PartyCard v-for="character in people" :key="character.id" :character="character" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.companies {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
}

.companies > * {
  min-width: 0;
}

.party {
  flex: 1 0 auto;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(228px, 1fr));
  gap: 12px;
}

/* A card with room to spare is as wide as a column of the panels below. */
.party > * {
  max-width: calc((100cqw - 24px) / 3);
}

@container (width < 1100px) {
  .party > * {
    max-width: calc((100cqw - 12px) / 2);
  }
}

@container (width < 672px) {
  .party > * {
    max-width: none;
  }
}

/* Where three fit in a row, a party of four stands two by two. */
@container (max-width: 947px) {
  .party:has(> :nth-child(4):last-child) {
    grid-template-columns: 1fr 1fr;
  }
}
</style>
