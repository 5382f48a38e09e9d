package share

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"invader/internal/game"
	"invader/packs"
)

func TestNoTwoBuiltInNamesShareAHash(t *testing.T) {
	for _, name := range packs.Names() {
		found, err := packs.Find(name)
		if err != nil {
			t.Fatal(err)
		}
		lists := map[kind][]string{pack: packs.Names(), overlay: found.OverlayNames()}
		for _, c := range found.Commanders() {
			lists[commander] = append(lists[commander], c.ID)
		}
		for k, listed := range lists {
			for _, id := range listed {
				if got, err := partOf(k, id).among(listed); got != id {
					t.Errorf("in %s, %s is read as %s (%v); rename it", name, id, got, err)
				}
			}
		}
	}
}

func TestAnyDigitsGiveASetUpThatIsPlayedOrRefused(t *testing.T) {
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	noise, played := rand.NewChaCha8([32]byte{}), 0
	for i := range 2000 {
		text := make([]byte, 5+i%12)
		_, _ = noise.Read(text)
		g := &Game{Rules: r}
		(&digits{unread: new(big.Int).SetBytes(text)}).start(g)
		if _, err := g.settled(); err == nil {
			played++
		}
	}
	if played == 0 || played == 2000 {
		t.Errorf("%d of 2000 are played", played)
	}
}
