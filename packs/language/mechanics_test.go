//go:build ignore

package language

import (
	"path/filepath"
	"strings"
	"testing"

	"invader/rules/lang"
)

var mechanics = []string{
	`? count(events) == 12 | turn | turn | turn | > Resolve Early. | turn | > Resolve Middle. | turn | turn | turn |
		? count(events) == 5 | turn | > Resolve Late. | turn | turn | turn | turn | ? count(events.out) == 3`,
	`turn card=plain | regroup | ? count(luck) == 19 | turn card=flagged | Bless | turn card=blessing | > Add 3. |
		regroup | ? count(luck) == 20 and count(luck.out) == 4`,
	`turn card=sand | turn | turn | ? dunes.blight == 1 and grove.scouts == 2 and grove.towns == 1 | turn | ended time`,
	`regroup card=one | turn | > Action: Study. Action: Mine. Stance: Calm. The bot passes.`,
	`turn card=surge,creature,creature,creature,creature | ? count(bag) == 3 |
		turn card=great-surge | ? count(bag) == 0`,
	`turn roll=2 | regroup | regroup | turn roll=2,9 | ? invested == 1 and army == 10 and defence == 20`,
	`turn roll=8,8,3 | ? plan == 3 | turn roll=3,8 | ? plan == 8`,
	`! set marker 8 | turn card=push | ? medals == 1 and count(plans) == 5 | option difficulty 1 | turn card=doze |
		? marker == 9 | ! set marker 22 | ! set medals 5 | turn card=push | ended decorated`,
	`turn roll=1,2 | regroup | turn roll=1,9 | regroup | ? extra == 0 | regroup |
		? extra == 2 | regroup | ? extra == 3`,
	`turn | answer 19 | > Every walker activates once more. | ? north.walkers == 3 and south.walkers == 2`,
	`turn card=sand | ? beach.villages == 1 and dunes.scouts == 0 | turn | turn card=sand |
		? beach.forts == 1 and dunes.scouts == 1`,
	`! set walkers 5 at yard | ! set heroes 1 at hall | turn | ? east.walkers == 3 and west.walkers == 3 | turn |
		? hall.walkers == 6`,
	`turn | ? left-near.attackers == 1 and right-far.attackers == 1 | turn | ended overrun`,
	`! set creatures 2 at in2 | ! set creatures 1 at out5 | ! set walls 1 at in5 | turn roll=2 |
		? sum(areas, creatures) == 1 and in5.walls == 0`,
	`! set pieces 3 at port, red | ! set pieces 3 at mill, red | turn pick=red,port |
		? overflows == 2 and sum(colours, farm.pieces) == 2`,
	`! set support 1 at farm | turn | ? farm.revealed == 1 and city.revealed == 1 and money == 0`,
	`turn | answer 2 | answer 1 | answer 0 | answer 0 | answer 0 | answer 1 | > Go to the nearest enemy. |
		answer 0 | answer 0 | answer 0 | answer 0 | > Head for the centre.`,
	`! set pool 32 | ! set air 1 | regroup | regroup | regroup | turn roll=7 pick=second | answer 0 |
		> Place the Second marker. | Contact: Second | > It has a Titan. It has a Scout. | ? pool == 2`,
	`turn pick=sweepers,attack,sensors | answer 1 | ? purse == 0 and sum(techs, rank) == 3`,
	`turn card=thaw | Repel the North army roll=4 | Repel the South army roll=3 |
		? north.space == 3 and south.space == 2 |
		turn | ? north.edge == 0`,
	`turn card=fox | > Recruit 1 in Fox. Recruit 2 in Wild. Move 1 from Fox. Move 2 from Wild.
		Fight in Fox. Fight in Wild. Deal 1 extra hit. | answer 0 | ? score == 3 and sum(suits, column) == 2`,
	`Defeat: Red | Defeat: Blue | Defeat: Green | Defeat: Black | ended saved |
		! set followers 3 at capital, red | turn card=muster pick=blue,capital | ended fallen`,
	`turn | > Traps deal 4, and hazards 2. A coin is worth 3.`,
}

func TestMechanics(t *testing.T) {
	files, _ := filepath.Glob("../../tests/mechanics/*/pack.toml")
	if len(files) != len(mechanics) {
		t.Fatalf("%d packs for %d scripts", len(files), len(mechanics))
	}
	for i, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			h := play(t, mechanics[i], fileText(t, file))
			for _, r := range h.Rules {
				if s := r.Sentence(); strings.ContainsAny(s, "{}") && !strings.HasPrefix(r.Name, "say") {
					t.Errorf("unfilled: %s", s)
				}
			}
		})
	}
}

func TestTheFord(t *testing.T) {
	h := play(t, `turn card=muster | ? woods.raiders == 2 | turn card=spies roll=1 | answer 0 | > Discard 1 cards. |
		turn card=march | turn card=muster | turn card=march | ? town.raiders == 2 |
		! add raiders 1 at town | ended sacked`,
		fileText(t, "testdata/ford.toml"))
	h.Deal(h.Store)
	h.stated["card"] = []string{"muster"}
	h.Run(h.Turn)
	if picked := h.heard[len(h.heard)-2]; picked.Decider() != "cover" || len(picked.Stages[0].Left) != 3 {
		t.Errorf("the pick is explained as %+v", picked)
	}
	if h.doubts != "" {
		t.Error(h.doubts)
	}
	h.Listen, h.Simulated = nil, true
	if n := testing.AllocsPerRun(100, func() { h.Run(h.Turn) }); n > 0 {
		t.Errorf("a turn allocates %v times", n)
	}
}

func TestDigIn(t *testing.T) {
	h := play(t, `regroup | > side-2 digs in. | regroup | regroup | ? ant.siege == 3 and bee.siege + moth.siege == 0`,
		fileText(t, "testdata/dig-in.toml"))
	first, _ := h.Modifier(h.Modifiers[0], 2, lang.Health)
	second, _ := h.Modifier(h.Modifiers[0], 3, lang.Health)
	if first != 1 || second != 0 || h.CanFail {
		t.Errorf("the modifier adds %d and %d; can fail: %v", first, second, h.CanFail)
	}
	const want = "For each of invaders, if the number of areas where the holder of that area is self is at least 2, " +
		"add 1 to siege of that invader, then say “[self] digs in.”."
	if got := h.Moments[lang.OnRegroup].Do[0].Rules[0].Sentence(); got != want {
		t.Error(got)
	}
}
