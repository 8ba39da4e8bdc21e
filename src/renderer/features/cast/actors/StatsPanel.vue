<script setup lang="ts">
import { computed } from 'vue'
import { capitalized, signed } from '@/ui/format'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import TagList from '@/ui/TagList.vue'
import type { Edit, StatBlock } from './sheet'
import StatCell from './StatCell.vue'

const { sheet } = defineProps<{ sheet: StatBlock; edit: Edit }>()
const isShip = computed(() => sheet.kind === 'ship')
const DEFENSES = { reflex: 'Reflex', fortitude: 'Fortitude', will: 'Will', threshold: 'Threshold' } as const
const OTHERS = { maxHp: 'Max HP', dr: 'DR', sr: 'SR', speed: 'Speed', baseAttack: 'Base attack' } as const
const EXTRAS = { flatFooted: 'Flat-footed', grapple: 'Grapple', challengeLevel: 'Challenge Level' } as const
</script>

<template>
  <PanelBox title="Stat block">
    <div class="divided">
      <div class="row top tight">
        <template v-for="(label, key) in DEFENSES" :key="key">
          <StatCell
            v-if="!isShip || key !== 'will'"
            :label="label"
            :value="sheet.printed[key]"
            :now="sheet.current[key]"
            :save="(value) => edit({ [key]: value })"
          />
        </template>
        <slot />
      </div>
      <div v-for="(labels, at) in [OTHERS, EXTRAS]" :key="at" class="row top tight">
        <StatCell
          v-for="(label, key) in labels"
          :key="key"
          :label="label"
          :value="sheet.printed[key]"
          :save="(value) => edit({ [key]: value })"
        />
      </div>
      <div class="row top tight">
        <template v-for="{ key, score, modifier } in sheet.abilities" :key="key">
          <StatCell
            v-if="!isShip || ['str', 'dex', 'int'].includes(key)"
            :label="capitalized(key)"
            :value="score"
            :note="modifier === null ? undefined : signed(modifier)"
            :save="(value) => edit({ abilities: { [key]: value } })"
          />
        </template>
      </div>
      <TagList v-if="!isShip" noun="language" :tags="sheet.languages" :save="(languages) => edit({ languages })" />
      <InlineEdit
        label="Possessions, as printed"
        placeholder="+ Possessions, as printed"
        :title="sheet.possessions"
        :value="sheet.possessions"
        :save="(possessions) => edit({ possessions })"
      />
    </div>
  </PanelBox>
</template>
