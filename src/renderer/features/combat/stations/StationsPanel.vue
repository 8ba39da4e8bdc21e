<script setup lang="ts">
import { useCampaign } from '@/api/campaign'
import { useQuery } from '@/api/query'
import type { Output } from '@/api/types'
import AttackDialog from '@/features/combat/attacks/AttackDialog.vue'
import CollisionDialog from '@/features/combat/collisions/CollisionDialog.vue'
import UncontrolledControl from '@/features/combat/collisions/UncontrolledControl.vue'
import { playCard } from '@/features/force/powers/playCard'
import PowerCard from '@/features/force/powers/PowerCard.vue'
import JumpDialog from '@/features/travel/trips/JumpDialog.vue'
import { openDialog } from '@/ui/useDialogs'
import AngleDialog from './AngleDialog.vue'
import { perform } from './deed'
import DeedButton from './DeedButton.vue'
import EngineerDialog from './EngineerDialog.vue'
import PilotDialog from './PilotDialog.vue'
import StationRow from './StationRow.vue'
import TacticalFireDialog from './TacticalFireDialog.vue'

const { ship } = defineProps<{ ship: Output<'ships.get'> }>()
const shipId = ship.id
const campaign = useCampaign()
const bridge = useQuery('stations.get', () => ({ shipId }))
const skim = useQuery('skimming.get', () => ({ shipId }))

const fly = (deed: InstanceType<typeof PilotDialog>['deed']) =>
  openDialog(PilotDialog, { shipId, deed, speed: bridge.value?.speed ?? null })
const mend = (deed: InstanceType<typeof EngineerDialog>['deed']) =>
  bridge.value && openDialog(EngineerDialog, { shipId, deed, bridge: bridge.value })
const fire = (weapon?: string) => openDialog(AttackDialog, { attackerId: shipId, weapon, byPilot: !weapon })
const weaponAt = (station: string) => ship.attacks.find(({ name }) => station === `weapon:${name}`)
</script>

<template>
  <section v-if="bridge" class="card divided" aria-label="Stations">
    <template v-for="post in bridge.stations" :key="post.station">
      <StationRow v-if="post.station === 'pilot'" :ship="ship" :post="post" title="Pilot" rule="S1">
        <DeedButton label="Stunt" cost="free" @click="fly('stunt')" />
        <DeedButton label="Move" :cost="`move, up to ${bridge.speed ?? '?'}`" @click="fly('move')" />
        <DeedButton v-if="ship.attacks.length" label="Fire" cost="standard" @click="fire()" />
        <template v-if="campaign?.settings.underShields && !bridge.capital">
          <DeedButton v-if="!skim?.under" label="Get under shields" cost="Pilot" @click="fly('getUnder')" />
          <DeedButton
            label="Trench run"
            :cost="skim?.trenchDc ? `DC ${skim.trenchDc}` : 'Pilot'"
            @click="fly('trench')"
          />
          <DeedButton
            v-if="skim?.under || skim?.trenchDc"
            label="Pull out"
            cost="free"
            @click="perform('Pilot', 'skimming.pullOut', { shipId })"
          />
        </template>
        <DeedButton
          v-if="bridge.capital"
          label="Tactical fire"
          cost="all attacks"
          @click="openDialog(TacticalFireDialog, { shipId })"
        />
        <button
          v-if="campaign?.settings.collisions"
          class="button small"
          @click="openDialog(CollisionDialog, { shipId })"
        >
          Ram or collide…
        </button>
        <button v-if="!ship.whereabouts.trip" class="button small" @click="openDialog(JumpDialog, { shipId })">
          Plot a jump…
        </button>
        <UncontrolledControl :ship-id="shipId" />
        <PowerCard
          v-for="power in bridge.maneuvers"
          :key="power.id"
          :power="power"
          small
          @click="playCard(post.operator!, power)"
        />
      </StationRow>
      <StationRow v-else-if="post.station === 'sensors'" :ship="ship" :post="post" title="Sensors" rule="S2">
        <DeedButton
          :label="`+${bridge.sensorsBonus} Reflex`"
          :cost="`move, DC ${bridge.dcs.sensors}`"
          @click="perform('Sensors', 'stations.sensors', { shipId })"
        />
        <DeedButton
          v-for="{ name } in ship.attacks"
          :key="name"
          :label="`+${bridge.sensorsBonus} ${name}`"
          :cost="`move, DC ${bridge.dcs.sensors}`"
          @click="perform('Sensors', 'stations.sensors', { shipId, weapon: name })"
        />
      </StationRow>
      <StationRow v-else-if="post.station === 'shields'" :ship="ship" :post="post" title="Shields" rule="S3">
        <DeedButton label="Angle" cost="move" :disabled="!ship.maxSr" @click="openDialog(AngleDialog, { shipId })" />
        <DeedButton
          label="Restore"
          :cost="`move, DC ${bridge.dcs.shields}`"
          :disabled="!bridge.shieldsWorn"
          @click="perform('Shields', 'stations.restoreShields', { shipId })"
        />
      </StationRow>
      <StationRow v-else-if="post.station === 'engineer'" :ship="ship" :post="post" title="Engineer" rule="S4">
        <DeedButton label="Set power" cost="move" @click="mend('power')" />
        <DeedButton label="Divert power" cost="move" @click="mend('divert')" />
        <DeedButton label="Quick rig" :cost="`move, DC ${bridge.dcs.juryRig}`" @click="mend('quickRig')" />
        <DeedButton label="Jury-rig" cost="full round" @click="mend('rig')" />
      </StationRow>
      <StationRow v-else :ship="ship" :post="post" :title="weaponAt(post.station)?.name ?? ''" rule="B10">
        <DeedButton
          :label="`Fire ${weaponAt(post.station)?.damage}`"
          cost="standard"
          @click="fire(weaponAt(post.station)?.name)"
        />
      </StationRow>
    </template>
  </section>
</template>

<style scoped>
section.card {
  padding-block: 2px;
}
</style>
