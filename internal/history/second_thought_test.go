package history

import (
	"slices"
	"testing"

	"invader/internal/narrate"
)

func TestSlipGoesInBeforeTheLastCard(t *testing.T) {
	const forgotten = "set area chau-sara.2 player"
	rest := []string{"card terran:attack protoss:research pick=chau-sara.2", "set points 2"}
	h := start(t, opening, rest...)
	holds(t, h, "area chau-sara.2 terran marine*3")
	says(t, must(h.Slip(typed(forgotten)))(t), "Battle for")
	standsAt(t, h, start(t, opening, append([]string{forgotten}, rest...)...).Game.State())
}

func TestSlipKeepsTheCardAndItsLuck(t *testing.T) {
	h := start(t, opening)
	for range 8 {
		told := do(t, h, "draw")
		says(t, must(h.Slip(typed("set points 1")))(t), said(told))
		for h.Game.Battle.Open {
			do(t, h, "battle won")
		}
	}
}

func TestSlipNeverAnswersAnotherBattle(t *testing.T) {
	h := start(t, opening, "set area chau-sara.2 player", "card terran:attack pick=chau-sara.2",
		"battle won dead=marine")
	says(t, must(h.Slip(typed("set line path-1 terran marine*2")))(t),
		"`battle won dead=marine` no longer fits")
	holds(t, h, "battle chau-sara.2 terran marine*2")
}

func TestSlipKeepsOwnDiceWhenAPickNoLongerFits(t *testing.T) {
	h := start(t, opening, "card terran:attack protoss:research pick=chau-sara.2 roll=12")
	says(t, must(h.Slip(typed("set line path-1 empty")))(t), "no longer fits, and was left out")
	if got := rolls(t, h); !slices.Equal(got, []int{12}) {
		t.Errorf("the rolls are %v, want the 12 that was stated", got)
	}
}

func TestRerollChangesTheDiceAndNotTheCard(t *testing.T) {
	h := start(t, opening, "card terran:research protoss:research")
	card, seen := h.Game.Turn.Card, map[int]bool{}
	for range 20 {
		must(h.Reroll())(t)
		if seen[rolls(t, h)[0]] = true; h.Game.Turn.Card != card {
			t.Fatal("the card changed")
		}
	}
	if len(seen) < 4 {
		t.Errorf("20 rerolls gave only the totals %v", seen)
	}
}

func TestOverrideChangesOneAnswer(t *testing.T) {
	h := start(t, opening, "card terran:attack protoss:research pick=chau-sara.2 roll=12")
	must(h.Override(1, "chau-sara.3"))(t)
	holds(t, h, "area chau-sara.2 empty")
	holds(t, h, "area chau-sara.3 terran marine*3")
	if got := rolls(t, h); !slices.Equal(got, []int{12}) {
		t.Errorf("the later rolls are %v, want the 12 that was stated", got)
	}
	must(h.Override(2, "2"))(t)
	holds(t, h, "area chau-sara.3 terran marine*3")
	if got := rolls(t, h); !slices.Equal(got, []int{2}) {
		t.Errorf("the rolls are %v, want 2", got)
	}
}

func TestSecondThoughtsThatAreRefused(t *testing.T) {
	h := start(t, opening)
	_, err := h.Reroll()
	refused(t, err, "no command to take again")
	do(t, h, "set points 1")
	_, err = h.Reroll()
	refused(t, err, "rolled and picked nothing")
	_, err = h.Slip(typed("set points 2"))
	refused(t, err, "no card has been drawn")
	do(t, h, "card terran:attack")
	_, err = h.Override(1, "braken.1")
	refused(t, err, "the candidates are chau-sara.1")
	_, err = h.Override(2, "7")
	refused(t, err, "no number 2")
}

func TestASecondThoughtIsUndoneAsOne(t *testing.T) {
	for name, think := range map[string]func(*History) ([]narrate.Entry, error){
		"slip":     func(h *History) ([]narrate.Entry, error) { return h.Slip(typed("set points 5")) },
		"reroll":   (*History).Reroll,
		"override": func(h *History) ([]narrate.Entry, error) { return h.Override(1, "1") },
	} {
		t.Run(name, func(t *testing.T) {
			h := start(t, opening, midSkirmish[:2]...)
			first := h.Game.State()
			do(t, h, "battle play 5/5 roll=6")
			kept(t, h)
			h = restart(t, h)
			before := h.Game.State()
			must(think(h))(t)
			after := h.Game.State()
			if after == before {
				t.Fatal("nothing changed")
			}
			h = restart(t, h)
			standsAt(t, h, after)
			must(h.Undo())(t)
			standsAt(t, h, before)
			must(h.Undo())(t)
			standsAt(t, h, first)
			h = restart(t, h)
			must(h.Redo())(t)
			must(h.Redo())(t)
			standsAt(t, h, after)
		})
	}
}

func TestSlipTellsWhetherToPutAnythingBack(t *testing.T) {
	for forgotten, want := range map[string]string{
		"set points 3":                  "put nothing back",
		"set area chau-sara.2 player":   "Taken back",
		"set line path-1 terran marine": "Taken back",
	} {
		h := start(t, opening, "card terran:attack pick=chau-sara.2")
		kept(t, h)
		says(t, must(restart(t, h).Slip(typed(forgotten)))(t), want)
	}
}

func TestSlipSeesABuildingRaisedToAnotherLevel(t *testing.T) {
	h := start(t, opening+" commander=raider", "card terran:research choose=barracks")
	says(t, must(h.Slip(typed("set building terran barracks 2")))(t), "Taken back")
}
