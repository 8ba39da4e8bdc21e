<script setup lang="ts">
import { Swords } from '@lucide/vue'
import type { CombatantRow } from '@main/features/combat/encounters'
import { computed, ref } from 'vue'
import { useQuery } from '@/api/query'
import ConditionTrack from '@/features/cast/actors/ConditionTrack.vue'
import HpBar from '@/features/cast/actors/HpBar.vue'
import StatBlockText from '@/features/cast/actors/StatBlockText.vue'
import DogfightBar from '@/features/combat/dogfights/DogfightBar.vue'
import AttackDialog from '@/features/combat/attacks/AttackDialog.vue'
import PointsLine from '@/features/cast/characters/PointsLine.vue'
import EffectChips from '@/features/cast/effects/EffectChips.vue'
import ConditionPicker from '@/features/cast/traits/ConditionPicker.vue'
import ForceUsePanel from '@/features/force/forceUse/ForceUsePanel.vue'
import SuitePanel from '@/features/force/powers/SuitePanel.vue'
import SystemsPanel from '@/features/combat/shipSystems/SystemsPanel.vue'
import StationsPanel from '@/features/combat/stations/StationsPanel.vue'
import { signed } from '@/ui/format'
import TabBar from '@/ui/TabBar.vue'
import { openDialog } from '@/ui/useDialogs'
import WorkingNumber from '@/ui/WorkingNumber.vue'
import ActionPips from './ActionPips.vue'
import CombatantHeader from './CombatantHeader.vue'
import MoveBar from './MoveBar.vue'
import QuickDamage from './QuickDamage.vue'
import UseCounters from './UseCounters.vue'

const { row } = defineProps<{ row: CombatantRow; running: boolean }>()
const { id, kind } = row.actor
const character = useQuery('characters.get', () => (kind === 'character' ? { id } : null))
const arms = useQuery('attacks.arms', () => (kind === 'character' ? { actorId: id } : null))
const force = useQuery('powers.get', () => (kind === 'character' ? { actorId: id } : null))
const ship = useQuery('ships.get', () => (kind === 'ship' ? { id } : null))
const sheet = computed(() => character.value ?? ship.value)
const tab = ref<'stations' | 'systems'>('stations')
const DEFENSES = { reflex: 'Ref', fortitude: 'Fort', will: 'Will', threshold: 'Threshold' } as const
</script>

<template>
  <section class="stack" :aria-label="row.actor.name">
    <div class="card stack tight">
      <CombatantHeader :row="row" :running="running" />
      <HpBar :actor="row.actor" />
      <div class="row">
        <ConditionTrack class="grow" :actor="row.actor" brief />
        <PointsLine v-if="character" :points="character.points" />
        <ActionPips v-if="kind === 'character'" :actions="row.actions" :combatant-id="row.id" />
      </div>
      <div v-if="sheet" class="row wrap defenses">
        <template v-for="(label, key) in DEFENSES" :key="key">
          <span v-if="sheet.current[key]" class="nowrap"
            ><span class="muted">{{ label }}</span>
            <WorkingNumber class="figure" :working="sheet.current[key]" :label="label"
          /></span>
        </template>
        <span v-if="sheet.maxSr" class="nowrap"
          ><span class="muted">SR</span> <b class="figure">{{ sheet.sr }}</b></span
        >
        <span v-if="sheet.printed.dr" class="nowrap"
          ><span class="muted">DR</span> <b class="figure">{{ sheet.printed.dr }}</b></span
        >
      </div>
      <EffectChips :effects="row.effects" removable />
      <QuickDamage v-if="!row.actor.slain" :target-id="id" />
      <div v-if="!row.actor.slain" class="row wrap tight turn">
        <ConditionPicker :actor-id="id" />
        <template v-if="running">
          <UseCounters :combatant-id="row.id" :uses="row.uses" />
          <DogfightBar v-if="kind === 'ship'" :ship-id="id" />
          <MoveBar v-if="row.gap !== null" :row="row" />
        </template>
      </div>
    </div>
    <template v-if="character && !character.slain">
      <div class="stack tight">
        <button
          v-for="weapon in arms?.attacks"
          :key="weapon.name"
          class="card row weapon"
          @click="openDialog(AttackDialog, { attackerId: id, weapon: weapon.name })"
        >
          <Swords class="toned accent" /><b class="clip grow">{{ weapon.name }}</b>
          <span class="fixed"
            >{{ weapon.bonusNow === null ? '' : signed(weapon.bonusNow) }}
            <span class="muted">{{ weapon.damage }}</span></span
          >
        </button>
        <button
          v-if="!character.attacks.length"
          class="card row weapon"
          @click="openDialog(AttackDialog, { attackerId: id })"
        >
          <Swords class="toned accent" /><span class="muted">No weapons yet. Type an attack on the spot…</span>
        </button>
      </div>
      <template
        v-if="force && (force.suite.length || character.skills.some(({ skill }) => skill.name === 'Use the Force'))"
      >
        <SuitePanel :actor="character" :force="force" />
        <ForceUsePanel :actor="character" :force="force" />
      </template>
    </template>
    <template v-else-if="ship && !ship.slain">
      <TabBar v-model="tab" label="The ship" :tabs="{ stations: 'Stations', systems: 'Systems' }" />
      <StationsPanel v-if="tab === 'stations'" :ship="ship" />
      <SystemsPanel v-else :ship="ship" />
    </template>
    <StatBlockText v-if="sheet" :sheet="sheet" />
  </section>
</template>

<style scoped>
.defenses {
  gap: 0 12px;
}

.defenses > span {
  display: flex;
  gap: 4px;
}

.turn:empty {
  display: none;
}

.weapon {
  padding-block: 7px;
}

.weapon:hover {
  border-color: var(--accent);
}
</style>
