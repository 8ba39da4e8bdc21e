<script setup lang="ts">
import type { Settings } from '@main/rules/settings'
import { useCampaign } from '@/api/campaign'
import { act } from '@/api/command'
import CheckBox from '@/ui/CheckBox.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { SETTINGS } from './settings'

const { name } = defineProps<{ name: keyof Settings }>()
const campaign = useCampaign()

const set = (value: unknown) => act('campaign.configure', { [name]: value })
</script>

<template>
  <template v-if="campaign">
    <label v-if="SETTINGS[name].choices" class="row wrap">
      {{ SETTINGS[name].label }}
      <SelectInput
        class="fit"
        :model-value="campaign.settings[name]"
        :choices="SETTINGS[name].choices"
        @update:model-value="set"
      />
    </label>
    <CheckBox v-else :model-value="Boolean(campaign.settings[name])" @update:model-value="set">{{
      SETTINGS[name].label
    }}</CheckBox>
  </template>
</template>
