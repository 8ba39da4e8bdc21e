<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Card, Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'

const { character } = defineProps<{ character: Card }>()
const hp = ref<Typed>(null)
const raiseDefenses = ref(true)

const submit = () =>
  run('characters.levelUp', { id: character.id, hp: hp.value ?? 0, raiseDefenses: raiseDefenses.value })
</script>

<template>
  <FormDialog
    :title="`${character.name} reaches level ${character.level + 1}`"
    rule="B7"
    verb="Level up"
    :submit="submit"
  >
    <FormField label="Hit points gained" name="hp"><NumberInput v-model="hp" autofocus /></FormField>
    <CheckBox v-model="raiseDefenses">Raise defenses and threshold by 1</CheckBox>
    <p class="muted">A hero gains a Destiny Point, and Force Points from stunts lapse. Skills follow the new level.</p>
  </FormDialog>
</template>
