/* A state is a shift register with the last two rows and two cells, which is all that later
 * neighbourhoods can see. Two paths meet when they differ only in the cell that is shifted out. The
 * states are kept sorted, so those pairs are found by merging the two halves of the list, and the
 * result is sorted again. */

#include "config.h"

#include "automaton/ancestor/rg-beam.h"

#include "automaton/ancestor/rg-messages.h"

/* The beam is cut at a histogram of the costs above the cheapest. */
#define N_BINS 256
#define COST_PER_BIN 4

#define UNREACHED (G_MAXINT / 2)

typedef struct
{
  guint64 cells; /* the newest in bit 0 */
  int cost;
  guint32 origin; /* in the trail: the path's previous row */
} State;

typedef struct
{
  guint32 row;
  guint32 origin;
} Footprint;

typedef struct
{
  int width;
  int beam_width;
  State *states;
  int n_states;
  State *successors;
  int n_successors;
  guint64 incumbent; /* the state of the cells as they were given, which is never cut */
  GArray *trail;     /* of Footprint */
} Beam;

static int
find_first_with (const Beam *self, guint64 bit)
{
  int low = 0;
  int high = self->n_states;

  while (low < high)
    {
      int middle = (low + high) / 2;

      if (self->states[middle].cells & bit)
        high = middle;
      else
        low = middle + 1;
    }

  return low;
}

/* Appends each value from @least to @most to every state. Returns the lowest cost. */
static int
extend (Beam *self, const int *costs, int least, int most)
{
  int width = self->width;
  guint64 oldest = G_GUINT64_CONSTANT (1) << (2 * width + 1);
  const State *dead = self->states;
  const State *middle = self->states + find_first_with (self, oldest);
  const State *live = middle;
  const State *end = self->states + self->n_states;
  State *next = self->successors;
  int lowest = UNREACHED;

  while (dead < middle || live < end)
    {
      guint64 if_dead = dead < middle ? dead->cells : G_MAXUINT64;
      guint64 if_live = live < end ? live->cells ^ oldest : G_MAXUINT64;
      guint64 cells = MIN (if_dead, if_live);
      guint near =
          (cells >> (2 * width - 1) & 3) << 6 | (cells >> (width - 1) & 7) << 3 | (cells & 3) << 1;

      if (if_dead == if_live)
        {
          for (int value = least; value <= most; value++)
            {
              int via_dead = dead->cost + costs[near | value];
              int via_live = live->cost + costs[0400 | near | value];

              *next = (State){ cells << 1 | value, MIN (via_dead, via_live),
                               via_dead <= via_live ? dead->origin : live->origin };
              lowest = MIN (lowest, next->cost);
              next++;
            }
          dead++;
          live++;
        }
      else
        {
          int was_live = if_live < if_dead;
          const State *from = was_live ? live : dead;

          for (int value = least; value <= most; value++)
            {
              *next = (State){ cells << 1 | value, from->cost + costs[was_live << 8 | near | value],
                               from->origin };
              lowest = MIN (lowest, next->cost);
              next++;
            }
          dead += !was_live;
          live += was_live;
        }
    }

  self->n_successors = next - self->successors;
  return lowest;
}

static void
prune (Beam *self, int lowest)
{
  int histogram[N_BINS + 1] = { 0 };
  guint64 incumbent = self->incumbent;
  int room = self->beam_width;
  int n_bins = 1;
  int n_kept = 0;

  for (int i = 0; i < self->n_successors; i++)
    histogram[MIN ((guint) (self->successors[i].cost - lowest) / COST_PER_BIN, N_BINS)]++;
  for (int sum = histogram[0]; n_bins < N_BINS && sum + histogram[n_bins] <= room; n_bins++)
    sum += histogram[n_bins];

  for (int i = 0, n = self->n_successors; i < n; i++)
    {
      State state = self->successors[i];

      state.cost -= lowest;
      self->states[n_kept] = state;
      n_kept +=
          ((state.cost < n_bins * COST_PER_BIN) & (n_kept < room)) | (state.cells == incumbent);
    }

  self->n_states = n_kept;
}

static void
end_row (Beam *self)
{
  guint first = self->trail->len;

  g_array_set_size (self->trail, first + self->n_states);
  for (int i = 0; i < self->n_states; i++)
    {
      State *state = &self->states[i];

      g_array_index (self->trail, Footprint, first + i) =
          (Footprint){ (guint32) state->cells, state->origin };
      state->origin = first + i;
    }
}

static void
search_row (Beam *self, const RgStrip *strip, const RgMessages *messages, int y)
{
  guint64 mask = (G_GUINT64_CONSTANT (4) << (2 * self->width)) - 1;
  int costs[RG_N_NEIGHBOURHOODS] = { 0 };

  for (int x = 0; x < self->width; x++)
    {
      RgStripCell cell = strip->cells[y * self->width + x];

      /* This cell completes the neighbourhood of the one above and to the left. */
      if (x >= 2 && y >= 2)
        rg_messages_get_costs (messages, x - 1, y - 1, costs);

      self->incumbent = (self->incumbent << 1 | cell.is_live) & mask;
      prune (self, cell.is_fixed ? extend (self, costs, cell.is_live, cell.is_live)
                                 : extend (self, costs, 0, 1));
    }

  end_row (self);
}

void
rg_beam_search (RgStrip *strip, int beam_width, RgProgress *progress)
{
  g_autoptr (RgMessages) messages = rg_messages_new (strip, progress);
  g_autofree State *states = g_new0 (State, beam_width + 2);
  g_autofree State *successors = g_new (State, 2 * (beam_width + 1));
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (Footprint));
  Beam beam = { strip->width, beam_width, states, 1, successors, .trail = trail };
  guint32 origin;

  for (int y = 0; y < strip->height; y++)
    {
      if (rg_progress_should_stop (progress))
        return;
      search_row (&beam, strip, messages, y);
    }

  /* All paths have met in the frame. */
  origin = states[0].origin;
  for (int y = strip->height - 1; y >= 0; y--)
    {
      Footprint footprint = g_array_index (trail, Footprint, origin);

      for (int x = 0; x < strip->width; x++)
        strip->cells[y * strip->width + x].is_live = footprint.row >> (strip->width - 1 - x) & 1;
      origin = footprint.origin;
    }
}
