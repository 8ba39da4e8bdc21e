<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import { ask } from '@/api/send'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'
import { useApp } from '@/api/useApp'

const app = useApp()
const name = ref('')
const date = ref('')
const folder = ref<string>()

async function create() {
  const outcome = await run('app.create', { name: name.value, date: filled(date.value), path: folder.value })
  if (outcome.done) await app.load()
  return outcome
}

const pickFolder = async () => (folder.value = (await ask('app.pickFolder', {})) ?? folder.value)
</script>

<template>
  <FormDialog title="New campaign" verb="Create" :submit="create">
    <FormField label="Name" name="name"><TextInput v-model="name" autofocus /></FormField>
    <FormField label="Game date" name="date" hint="Such as 3 Selona 2 ABY, or just 22 BBY. You can change it later.">
      <TextInput v-model="date" placeholder="Elona 1, 0 ABY" />
    </FormField>
    <p class="row muted small">
      <span class="clip">Saved in {{ folder ?? app.state?.folder }}</span>
      <button type="button" class="link fixed" @click="pickFolder">Change…</button>
    </p>
  </FormDialog>
</template>
