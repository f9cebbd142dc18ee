<!-- @component A button in a list, named for the row that it acts on. -->
<script lang="ts">
  import { singleClick } from '../../platform/singleClick';

  let { label, of, act }: { label: string; of: string; act: () => void } = $props();
</script>

<button class="figure-button" type="button" aria-label="{label} {of}" onclick={singleClick(act)}>
  {label}
</button>
