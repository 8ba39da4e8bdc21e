<script setup lang="ts">
import { act } from '@/api/command'
import type { Output } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import SelectInput from '@/ui/SelectInput.vue'

const { setting } = defineProps<{ setting: Output<'settings.list'>[number] }>()

const set = (value: unknown) => act('campaign.configure', { [setting.name]: value })
</script>

<template>
  <label v-if="setting.choices" class="row wrap">
    {{ setting.label }}
    <SelectInput class="fit" :model-value="setting.value" :choices="setting.choices" @update:model-value="set" />
  </label>
  <CheckBox v-else :model-value="Boolean(setting.value)" @update:model-value="set">{{ setting.label }}</CheckBox>
</template>
