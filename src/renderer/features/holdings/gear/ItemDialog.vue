<script setup lang="ts">
import { computed, ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import { useQueryOrRefusal } from '@/api/query'
import type { Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import DateField from '@/ui/DateField.vue'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'
import type { Item, Keeper } from './gear'
import KeeperPicker from './KeeperPicker.vue'

/** With an item, it edits that one. */
const { item, owner } = defineProps<{ item?: Item; owner?: Keeper | null }>()
const keeper = ref(owner ?? null)
const name = ref(item?.name ?? '')
const count = ref<Typed>(item?.count ?? 1)
const cost = ref<Typed>(item?.cost ?? null)
const kg = ref<Typed>(item?.kg ?? null)
const damage = ref(item?.damage ?? '')
const goods = ref(item?.goods)
const notes = ref(item?.notes ?? '')
const secret = ref(item?.secret ?? false)
const inHand = ref(false)
const price = ref<Typed>(null)
const date = ref('')
const { value: known } = useQueryOrRefusal('gear.known', () => (item ? null : { name: name.value }))
const canWield = computed(
  () => !item && keeper.value?.ref.startsWith('character:') && Boolean(damage.value || known.value?.damage),
)

function submit(options: RunOptions) {
  const given = { name: name.value, count: count.value, goods: goods.value, secret: secret.value }
  if (item) {
    const details = { cost: cost.value, kg: kg.value, damage: filled(damage.value) ?? null, notes: notes.value }
    return run('gear.edit', { id: item.id, ...given, ...details }, options)
  }
  // What is left empty is taken from the last item of this name.
  const details = { cost: cost.value ?? undefined, kg: kg.value ?? undefined, damage: filled(damage.value) }
  const coming = { keeper: keeper.value?.ref, price: price.value ?? undefined, date: filled(date.value) }
  const wielded = canWield.value && inHand.value
  return run('gear.add', { ...given, ...details, ...coming, notes: filled(notes.value), inHand: wielded }, options)
}
</script>

<template>
  <FormDialog
    :title="item ? 'Edit the item' : 'Add gear'"
    rule="E16"
    :verb="item ? 'Save' : price ? 'Buy' : 'Add'"
    :width="540"
    :submit="submit"
  >
    <div class="fields named">
      <FormField label="Item" name="name"><TextInput v-model="name" autofocus /></FormField>
      <FormField label="How many" name="count"><NumberInput v-model="count" /></FormField>
    </div>
    <div class="fields">
      <FormField label="List price, each" name="cost">
        <NumberInput v-model="cost" :placeholder="known?.cost?.toString()" />
      </FormField>
      <FormField label="Kilograms, each" name="kg">
        <NumberInput v-model="kg" :placeholder="known?.kg?.toString()" />
      </FormField>
      <FormField label="Damage" name="damage"><TextInput v-model="damage" :placeholder="known?.damage" /></FormField>
    </div>
    <FormField label="Notes" name="notes"><TextInput v-model="notes" /></FormField>
    <div v-if="!item" class="fields">
      <FormField label="Who has it" name="keeper"><KeeperPicker v-model="keeper" /></FormField>
      <FormField label="Paid, in all" name="price"><NumberInput v-model="price" placeholder="Nothing" /></FormField>
      <DateField v-model="date" label="When" name="date" />
    </div>
    <div>
      <CheckBox v-if="canWield" v-model="inHand">In hand, as an attack</CheckBox>
      <CheckBox :model-value="goods ?? known?.goods ?? false" @update:model-value="goods = $event">
        Trade goods, which sell at their full price
      </CheckBox>
      <CheckBox v-model="secret">Secret from the players</CheckBox>
    </div>
  </FormDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: start;
  gap: 12px;
}

.named > :first-child {
  grid-column: span 2;
}
</style>
