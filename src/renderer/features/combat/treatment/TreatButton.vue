<script setup lang="ts">
import { computed } from 'vue'
import type { StatBlock } from '@/features/cast/actors/sheet'
import { openDialog } from '@/ui/useDialogs'
import TreatDialog from './TreatDialog.vue'

const props = defineProps<{ sheet: StatBlock }>()
const machine = computed(() => props.sheet.nature === 'droid' || props.sheet.nature === 'vehicle')
const hurt = computed(() => props.sheet.hp !== props.sheet.maxHp || props.sheet.conditions.length > 0)
</script>

<template>
  <button v-if="hurt" class="button small" @click="openDialog(TreatDialog, { patient: sheet, machine })">
    {{ machine ? 'Mend…' : 'Treat…' }}
  </button>
</template>
