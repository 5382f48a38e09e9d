package combat_test

import (
	"slices"
	"testing"

	"invader/dice"
	"invader/internal/board"
	"invader/rules/combat"
)

// everyKind has a unit for each way to move, to hit and to assist, which is all that pairing sees.
func everyKind() *combat.Tables {
	tables := &combat.Tables{Profiles: make([]combat.Profile, 1)}
	for _, moves := range []board.Layer{board.Ground, board.Flying} {
		for hits := range board.AnyLayer + 1 {
			fighter := combat.Profile{Moves: moves, Hits: hits}
			assist := combat.Profile{Moves: moves, Hits: hits, Abilities: board.Only(combat.Assist)}
			tables.Profiles = append(tables.Profiles, fighter, assist, fighter)
		}
	}
	return tables
}

// facing is who stands in front of one skirmish, by camp.
type facing [2]combat.Member

// eachFront visits every way to put units face to face, legal or not.
func eachFront(f *combat.Fight, next combat.Member, free combat.Members, front []facing, visit func([]facing)) {
	if int(next) == f.Teams[combat.Invader].Units.Len() {
		if len(front) > 0 {
			visit(slices.Clone(front))
		}
		return
	}
	eachFront(f, next+1, free, front, visit)
	for foe := range free.All() {
		eachFront(f, next+1, free&^(1<<foe), append(front, facing{next, foe}), visit)
	}
}

// merit ranks a front by C1, read word for word: most skirmishes, and then most invaders
// with a target. It is 0 if an assist unit stands where it may not.
func merit(tables *combat.Tables, f *combat.Fight, front []facing) (merit int) {
	assists := func(u board.Unit) bool { return tables.Has(u, combat.Assist) }
	for _, pair := range front {
		for c, member := range pair {
			team := &f.Teams[c]
			hasFighter := slices.ContainsFunc(team.Units.Units(), func(u board.Unit) bool { return !assists(u) })
			if assists(team.Unit(member)) && (hasFighter || len(front) > 1) {
				return 0
			}
		}
		merit += 100
		if tables.CanHit(f.Teams[combat.Invader].Unit(pair[combat.Invader]),
			f.Teams[combat.Player].Unit(pair[combat.Player])) {
			merit++
		}
	}
	return merit
}

// arranged is a fight with that front, and everyone else behind its first skirmish.
func arranged(f combat.Fight, front []facing) *combat.Fight {
	f.Count = uint8(len(front))
	for c := range f.Teams {
		f.Skirmishes[0][c].Behind = f.Teams[c].All()
		for i, pair := range front {
			f.Skirmishes[i][c].Front = pair[c]
			f.Skirmishes[0][c].Behind.Remove(pair[c])
		}
	}
	return &f
}

func TestPairingAgainstBruteForce(t *testing.T) {
	tables := everyKind()
	var luck dice.Stream
	for range 3000 {
		var forces [2]board.Force
		for c := range forces {
			for range 1 + luck.Intn(6-c) {
				forces[c].Push(board.Unit(1 + luck.Intn(len(tables.Profiles)-1)))
			}
		}
		var f combat.Fight
		f.Begin(&forces[combat.Invader], &forces[combat.Player])
		var fronts [][]facing
		best := 0
		eachFront(&f, 0, f.Teams[combat.Player].All(), nil, func(front []facing) {
			fronts, best = append(fronts, front), max(best, merit(tables, &f, front))
		})
		for _, front := range fronts {
			if verdict := tables.Judge(arranged(f, front)); (verdict.Flaw == combat.Legal) != (merit(tables, &f,
				front) == best) {
				t.Fatalf("%v in the order %v is judged %+v", forces, front, verdict)
			}
		}
		tables.Pair(&f)
		if front := frontOf(t, &f); merit(tables, &f, front) != best {
			t.Fatalf("%v is paired %v, which is not legal", forces, front)
		}
	}
}

// frontOf reads a pairing, and checks that each unit has one place in it.
func frontOf(t *testing.T, f *combat.Fight) (front []facing) {
	t.Helper()
	var placed [2]combat.Members
	places := 0
	for _, s := range f.Skirmishes[:f.Count] {
		front = append(front, facing{s[0].Front, s[1].Front})
		for c := range s {
			placed[c] |= s[c].Members()
			places += 1 + s[c].Behind.Len()
		}
	}
	if placed != [2]combat.Members{f.Teams[0].All(), f.Teams[1].All()} || places != placed[0].Len()+placed[1].Len() {
		t.Fatalf("not every unit has one place in %+v", f.Skirmishes[:f.Count])
	}
	return front
}
