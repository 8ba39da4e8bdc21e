<script setup lang="ts">
import { X } from '@lucide/vue'
import { act, save } from '@/api/command'
import { useQuery } from '@/api/query'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import AppDialog from '@/ui/AppDialog.vue'
import InlineEdit from '@/ui/InlineEdit.vue'

const emit = defineEmits<{ close: [] }>()
const groups = useQuery('groups.list')

const move = (id: number, groupId: number | null) => act('groups.move', { ids: [id], groupId })
</script>

<template>
  <AppDialog title="Who is with whom" rule="T5" :width="560" @close="emit('close')">
    <div class="dialog-body stack">
      <section v-for="{ id, name, now, members } in groups" :key="id" class="stack tight fixed" :aria-label="name">
        <div class="row">
          <InlineEdit class="grow" label="Name" :value="name" :save="(name) => save('groups.rename', { id, name })" />
          <span class="muted small fixed">{{ now.text }}</span>
        </div>
        <div class="row wrap tight">
          <span v-for="member in members" :key="member.id" class="chip" :class="{ accent: member.party }">
            <span class="clip">{{ member.name }}</span>
            <button
              v-if="!member.party"
              class="row"
              :aria-label="`Leave ${member.name} with the world`"
              @click="move(member.id, null)"
            >
              <X />
            </button>
          </span>
        </div>
        <ActorPicker
          :model-value="null"
          :aria-label="`Add to ${name}`"
          placeholder="Add a character or a ship"
          :except="members.map((member) => member.id)"
          @pick="move($event.id, id)"
        />
      </section>
      <p class="muted small">
        {{
          groups?.length
            ? 'Everyone else goes with the world: what falls due for them happens when the first group gets there.'
            : 'The party is together again.'
        }}
      </p>
    </div>
    <footer class="dialog-foot row"><button class="button primary push" @click="emit('close')">Done</button></footer>
  </AppDialog>
</template>
