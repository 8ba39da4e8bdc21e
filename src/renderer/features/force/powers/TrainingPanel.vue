<script setup lang="ts">
import { X } from '@lucide/vue'
import { save } from '@/api/command'
import { ask } from '@/api/send'
import type { Card, Draft, Output } from '@/api/types'
import { choicesOf } from '@/ui/choices'
import IconButton from '@/ui/IconButton.vue'
import PanelBox from '@/ui/PanelBox.vue'
import SearchPicker from '@/ui/SearchPicker.vue'
import SelectInput from '@/ui/SelectInput.vue'
import TagList from '@/ui/TagList.vue'

const { actor, force } = defineProps<{ actor: Card; force: Output<'powers.get'> }>()
const MANIFESTERS = choicesOf({
  cha: 'Charisma',
  wis: 'Wisdom',
  int: 'Intelligence',
  con: 'Constitution',
  dex: 'Dexterity',
  str: 'Strength',
})

const edit = (changes: Omit<Draft<'characters.edit'>, 'id'>) => save('characters.edit', { id: actor.id, ...changes })
const train = (name: string) => edit({ spheres: [...force.spheres, { name }] })

const untrained = async (text: string) =>
  (await ask('catalog.list', { kind: 'sphere' }))?.filter(
    ({ name }) =>
      name.toLowerCase().includes(text.toLowerCase()) && !force.spheres.some((sphere) => sphere.name === name),
  )
</script>

<template>
  <PanelBox title="Spheres" rule="P2">
    <template #actions>
      <label class="row tight muted small">
        Manifests by
        <SelectInput
          class="inline"
          :model-value="force.manifester"
          :choices="MANIFESTERS"
          @update:model-value="edit({ manifester: $event })"
        />
      </label>
    </template>
    <div v-for="(sphere, index) in force.spheres" :key="sphere.name" class="row">
      <b class="fixed">{{ sphere.name }}</b>
      <TagList
        class="grow"
        :noun="`${sphere.name} talent`"
        :tags="sphere.talents"
        :save="(talents) => edit({ spheres: force.spheres.with(index, { ...sphere, talents }) })"
      />
      <IconButton
        :icon="X"
        :label="`Remove ${sphere.name}`"
        @click="edit({ spheres: force.spheres.toSpliced(index, 1) })"
      />
    </div>
    <SearchPicker
      class="inline small"
      aria-label="Add a sphere"
      placeholder="+ Add a sphere"
      creates="sphere"
      :search="untrained"
      @pick="train($event.name)"
      @create="train"
    />
  </PanelBox>
  <PanelBox title="Jedi and Sith class abilities">
    <TagList noun="class ability" :tags="force.classAbilities" :save="(classAbilities) => edit({ classAbilities })" />
  </PanelBox>
</template>
