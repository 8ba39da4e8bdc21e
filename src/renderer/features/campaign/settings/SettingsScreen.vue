<script setup lang="ts">
import type { Settings } from '@main/rules/settings'
import { useRouter } from 'vue-router'
import { useCampaign } from '@/api/campaign'
import { act, save } from '@/api/command'
import BackupsPage from '@/features/campaign/backups/BackupsPage.vue'
import { useApp } from '@/api/useApp'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RuleTag from '@/ui/RuleTag.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TabBar from '@/ui/TabBar.vue'
import SettingControl from './SettingControl.vue'
import { SETTINGS } from './settings'

defineProps<{ id?: 'campaign' | 'backups' }>()
const app = useApp()
const campaign = useCampaign()
const router = useRouter()
const RULINGS = (Object.keys(SETTINGS) as (keyof Settings)[]).filter((name) => SETTINGS[name].rule)
</script>

<template>
  <div v-if="campaign && app.state?.open" class="screen stack">
    <h1>Settings</h1>
    <TabBar
      label="Parts of the settings"
      :model-value="id ?? 'campaign'"
      :tabs="{ campaign: 'Campaign and rules', backups: 'Backups' }"
      @update:model-value="router.replace(`/settings/${$event}`)"
    />
    <BackupsPage v-if="id === 'backups'" />
    <div v-else class="columns">
      <div class="stack">
        <PanelBox title="Campaign">
          <InlineEdit
            class="figure name"
            label="Campaign name"
            :value="campaign.name"
            :save="(name) => save('campaign.rename', { name })"
          />
          <p class="muted small">Every change is saved to {{ app.state.open.path }} as it is made.</p>
          <div class="row wrap">
            <button class="button small" @click="act('app.showInFolder', { path: app.state.open.path })">
              Show in folder
            </button>
            <button class="button small" @click="app.close()">Close the campaign</button>
          </div>
        </PanelBox>
        <PanelBox title="At the table">
          <SettingControl name="askRolls" />
          <p class="muted small">
            Any other roll comes from the campaign’s own dice. Enter rolls one that is asked for.
          </p>
        </PanelBox>
        <PanelBox title="Appearance">
          <SegmentedInput
            label="Theme"
            :model-value="app.state.theme"
            :choices="['dark', 'light', 'system']"
            @update:model-value="app.prefer({ theme: $event })"
          />
          <p class="muted small">To make everything larger or smaller, use Zoom in the View menu.</p>
        </PanelBox>
      </div>
      <PanelBox title="House rules">
        <p class="muted small">A change here never alters a past result.</p>
        <ul class="divided">
          <li v-for="name in RULINGS" :key="name" class="row">
            <div class="grow"><SettingControl :name="name" /></div>
            <RuleTag :rule="SETTINGS[name].rule!" />
          </li>
        </ul>
      </PanelBox>
    </div>
  </div>
</template>

<style scoped>
.name {
  margin-left: -6px;
  font-size: 17px;
}
</style>
