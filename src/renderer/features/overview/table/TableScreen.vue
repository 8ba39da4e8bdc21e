<script setup lang="ts">
import { BedDouble, LayoutDashboard, Plus, Sparkles, Split } from '@lucide/vue'
import { onMounted } from 'vue'
import { useCampaign } from '@/api/campaign'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import BondsPanel from '@/features/force/bonds/BondsPanel.vue'
import NewCharacterDialog from '@/features/cast/characters/NewCharacterDialog.vue'
import { showResult } from '@/ui/showResult'
import AgendaList from '@/features/campaign/clock/AgendaList.vue'
import { rollPassive } from '@/features/force/forceUse/passive'
import SplitDialog from '@/features/travel/groups/SplitDialog.vue'
import DowntimeButton from '@/features/journal/downtime/DowntimeButton.vue'
import PrepPanel from '@/features/journal/scenes/PrepPanel.vue'
import NavDataPanel from '@/features/travel/navData/NavDataPanel.vue'
import PlayerScreenButton from '@/features/sharing/players/PlayerScreenButton.vue'
import NewShipDialog from '@/features/cast/ships/NewShipDialog.vue'
import PartyButtons from '@/features/cast/party/PartyButtons.vue'
import EmptyState from '@/ui/EmptyState.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RouteLink from '@/ui/RouteLink.vue'
import { openDialog } from '@/ui/useDialogs'
import FleetPanel from './FleetPanel.vue'
import OwedPanel from './OwedPanel.vue'
import PartyByPlace from './PartyByPlace.vue'

const campaign = useCampaign()
const party = useQuery('characters.party')
const ships = useQuery('ships.party')

const rest = async () => showResult('Eight hours’ rest', await act('harm.rest', {}))

// The benchmark times the launch up to this mark. A screen is mounted once all its queries are answered.
onMounted(() => {
  performance.mark('starlane:ready')
  document.documentElement.dataset.ready = 'true'
})
</script>

<template>
  <EmptyState
    v-if="party?.length === 0 && ships?.length === 0"
    :icon="LayoutDashboard"
    title="The table is set"
    text="Add the party and their ship. This screen will then show where everyone stands, and what falls due next."
  >
    <RouteLink class="button primary" to="/import?party=1">Paste the party’s stat blocks</RouteLink>
    <button class="button" @click="openDialog(NewCharacterDialog, {})">Add a character</button>
    <button class="button" @click="openDialog(NewShipDialog, {})">Add a ship</button>
  </EmptyState>
  <div v-else class="screen stack">
    <div class="row wrap tight">
      <h1 class="clip">{{ campaign?.name }}</h1>
      <PlayerScreenButton />
      <PartyButtons />
      <button
        class="button small quiet"
        title="A secret passive Force check for the whole party"
        @click="rollPassive()"
      >
        <Sparkles />Passive check
      </button>
      <button class="button small quiet" title="Eight hours pass, and the party rests" @click="rest">
        <BedDouble />Rest
      </button>
      <DowntimeButton />
      <button
        v-if="party && party.length > 1"
        class="button small quiet"
        title="Split the party, and give each part its own clock"
        @click="openDialog(SplitDialog, {})"
      >
        <Split />Split
      </button>
      <button class="button small quiet" @click="openDialog(NewCharacterDialog, {})"><Plus />Character</button>
    </div>
    <PartyByPlace :party="party ?? []" />
    <PrepPanel />
    <div class="columns">
      <div class="stack">
        <FleetPanel :ships="ships ?? []" />
        <OwedPanel />
        <BondsPanel />
      </div>
      <div class="columns">
        <PanelBox title="Falling due" rule="T4"><AgendaList :limit="5" /></PanelBox>
        <NavDataPanel :first="5" />
      </div>
    </div>
  </div>
</template>

<style scoped>
h1 {
  flex: 1 1 170px;
}

.columns {
  --column: 330px;
}

@container (min-width: 1200px) {
  .screen > .columns {
    grid-template-columns: 1fr 2fr;
  }
}
</style>
