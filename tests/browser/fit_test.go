package browser

import (
	"fmt"
	"testing"
)

// fits checks that no button or text is cut off at a side, and that each of the dock's buttons can take a thumb.
func (p phone) fits() {
	p.Helper()
	const faults = `(() => {
		const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
		const cut = (e) => {
			const box = e.getBoundingClientRect();
			return box.left < 0 || box.right > innerWidth || e.scrollWidth > e.clientWidth + 1;
		};
		const outOfReach = (e) => {
			const box = e.getBoundingClientRect();
			return Math.min(box.width, box.height) < 40 || box.bottom > innerHeight;
		};
		return [...shown("button, h1, h2, .entry, .standing").filter(cut), ...shown("#dock button").filter(outOfReach)]
			.map((e) => e.innerText).join(", ");
	})()`
	if found := value[string](p, faults); found != "" {
		p.Fatalf("these do not fit: %s\n%s", found, p.text())
	}
}

// inSight checks that all of an element is within another.
func (p phone) inSight(selector, within string) {
	p.Helper()
	const check = `(() => {
		const [a, b] = [%q, %q].map((selector) => document.querySelector(selector).getBoundingClientRect());
		return a.height > 0 && a.top > b.top - 1 && a.bottom < b.bottom + 1 && a.left > b.left - 1 && a.right < b.right + 1;
	})()`
	p.await(fmt.Sprintf(check, selector, within))
}

const (
	sixteenPlanets = "new player=zerg seed=5 with=brood-war planets=abaddon,antiga-prime,bhekar-ro,braken,chau-sara," +
		"dylar-iv,halcyon,helios,pridewater,tarsonis,torus,vyctor-5,avernus-station,erebus-station,gehenna-station,hydrax"
	ownSide = "new player=terran seed=3 seat=tracked"
)

func TestEveryPackFitsEveryScreen(t *testing.T) {
	games := map[string][]string{
		"crowded":      {sixteenPlanets, "autoplay 22"},
		"headquarters": {"new player=terran seed=4 with=headquarters", "autoplay 9"},
		"tracked":      {ownSide},
		"garden":       {"new pack=garden player=bee seed=4", "autoplay 9"},
		"keep":         {"new pack=keep seed=3", "autoplay 4"},
		"wildfire":     {"new pack=wildfire seed=3", "autoplay 5"},
	}
	for name, commands := range games {
		t.Run(name, func(t *testing.T) {
			p := after(t, commands...)
			for _, size := range [][2]int64{{320, 568}, {390, 844}, {844, 390}, {820, 1180}, {1440, 900}} {
				p.resize(size[0], size[1])
				p.fits()
				p.inSight("#board svg", "#table")
				p.await(`document.querySelector("#scroll").clientHeight >= 80`)
			}
		})
	}
}

func TestThePointerToMoreStepsCoversNone(t *testing.T) {
	p := after(t, "new player=zerg seed=7")
	p.sees("more")
	p.await(`document.querySelector("#more").getBoundingClientRect().top >=
		document.querySelector("#scroll").getBoundingClientRect().bottom`)
}

func TestTheChecklistKeepsItsPlace(t *testing.T) {
	p := after(t, "new player=zerg seed=7")
	const scrolled = `document.querySelector("#scroll").scrollTop`
	p.run(scrolled + " = 60")
	p.tap("menu", "options")
	p.run(scrolled + " = 200")
	p.tap("back")
	p.await(scrolled + " === 60")
}

func TestAnOrdersCostStaysInSight(t *testing.T) {
	p := after(t, ownSide+" planets=abaddon,braken,halcyon home=braken.1",
		"plan build:braken move:braken research:braken move:abaddon")
	p.tap("enter")
	p.point(".options > :last-child .option")
	p.await(`document.querySelector("#scroll").scrollTop > 100`)
	p.inSight("#question .message", "#scroll")
}

func TestTwoTapsOnAFiguresEdgeCountTwo(t *testing.T) {
	p := after(t, "new player=zerg seed=7 planets=abaddon,braken,halcyon home=braken.1",
		"set area halcyon.1 terran marine")
	p.tap("attack", "option 0")
	p.await(`document.body.dataset.kind === "force"`)
	edge := p.point(named("option 0"))
	edge.X = value[float64](p, `document.querySelector(".figures .option").getBoundingClientRect().right - 12`)
	for _, count := range []string{"1", "2"} {
		p.touch(edge)
		p.await(`document.querySelector(".figures .value").innerText === "` + count + `"`)
		p.rest()
	}
}

func TestAKeyboardLeavesThePanelItsWidth(t *testing.T) {
	p := after(t, "new player=zerg seed=7")
	p.tap("menu", "command")
	p.resize(390, 340)
	p.await(`document.querySelector("#panel").offsetWidth === 390`)
	p.inSight("#typing input", "#scroll")
}

func TestTheEnlargedBoardShowsTheStepInHand(t *testing.T) {
	p := after(t, sixteenPlanets, "set area hydrax.3 terran marine", "set area hydrax.4 player",
		"card terran:attack")
	p.tapOn("#enlarge")
	p.inSight(".in-hand", "#board")
}
