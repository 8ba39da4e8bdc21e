<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@/api/campaign'
import { act, save } from '@/api/command'
import { useQuery } from '@/api/query'
import BackupsPage from '@/features/campaign/backups/BackupsPage.vue'
import { useApp } from '@/api/useApp'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RuleTag from '@/ui/RuleTag.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TabBar from '@/ui/TabBar.vue'
import SettingControl from './SettingControl.vue'

defineProps<{ id?: 'campaign' | 'backups' }>()
const app = useApp()
const campaign = useCampaign()
const router = useRouter()
const settings = useQuery('settings.list')
const atTheTable = computed(() => settings.value?.filter(({ rule }) => !rule))
const houseRules = computed(() => settings.value?.filter(({ rule }) => rule))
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
          <template v-for="setting in atTheTable" :key="setting.name">
            <SettingControl :setting="setting" />
            <p v-if="setting.hint" class="muted small">{{ setting.hint }}</p>
          </template>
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
          <li v-for="setting in houseRules" :key="setting.name" class="row">
            <div class="grow">
              <SettingControl :setting="setting" />
              <p v-if="setting.hint" class="muted small">{{ setting.hint }}</p>
            </div>
            <RuleTag v-if="setting.rule" :rule="setting.rule" />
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
