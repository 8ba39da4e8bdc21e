<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { run } from '@/api/command'
import CheckBox from '@/ui/CheckBox.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'

const router = useRouter()
const [name, withParty] = [ref(''), ref(true)]

async function submit() {
  const outcome = await run('encounters.create', { name: name.value.trim() || 'Skirmish', withParty: withParty.value })
  if (outcome.done) await router.push(`/encounter/${outcome.done.value.id}`)
  return outcome
}
</script>

<template>
  <FormDialog title="New encounter" verb="Prepare" :submit="submit">
    <FormField label="Name" name="name" hint="For you alone; players never see it."
      ><TextInput v-model="name" autofocus placeholder="Skirmish"
    /></FormField>
    <CheckBox v-model="withParty"
      >With the PCs. Leave this off for a space battle, where they act on their ship’s turn.</CheckBox
    >
  </FormDialog>
</template>
