package prefs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"
)

func write(t *testing.T, text string) {
	t.Helper()
	if os.MkdirAll(filepath.Dir(Path()), 0o750) != nil || os.WriteFile(Path(), []byte(text), 0o600) != nil {
		t.Fatal("cannot write the preferences")
	}
}

func freshUser(t *testing.T, text string) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	write(t, text)
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), want) {
		t.Errorf("want %q in\n%s%v", want, text, err)
	}
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one that says %q", err, want)
	}
}

func save(t *testing.T, p *Preferences) {
	t.Helper()
	if err := p.Save(); err != nil {
		t.Fatal(err)
	}
}

func TestOneBadValueLeavesTheRest(t *testing.T) {
	for _, c := range []struct{ line, told, typed string }{
		{`"paper_cards": "sure"`, `"paper_cards" is set aside; write true or false`, "sure"},
		{`"paper_cards": sure`, `"paper_cards" is set aside; write true or false`, "sure"},
		{`"background": "blue"`, `"background" is set aside; the background is dark or light`, "blue"},
		{`"papercards": true`, `"papercards" is set aside; there is no such setting`, "papercards"},
		{`"choices": {"a": {"with": 77}}`, `"choices.a.with" is set aside; write a list`, "77"},
		{`"choices": 77`, `"choices" is set aside; write its settings between braces`, "77"},
	} {
		t.Run(c.line, func(t *testing.T) {
			freshUser(t, "\uFEFF{\"own_dice\": true,\r\n"+c.line+",\r\n"+`"pack": "garden",}`)
			p, err := Load()
			says(t, err, "preferences.json:2: "+c.told)
			if !p.OwnDice || p.Pack != "garden" || p.Background != "" {
				t.Errorf("they are %+v", p)
			}
			p.OwnDice = false
			save(t, p)
			holds(t, Path(), c.typed)
			holds(t, Path(), `"own_dice": false`)
		})
	}
}

func TestABadColourLeavesItsEmblem(t *testing.T) {
	freshUser(t, `{"badges": {"a": {"colour": "red", "emblem": "A"}, "b": {"colour": "#102030"}}}`)
	p, err := Load()
	says(t, err, `"badges.a.colour" is set aside`)
	if p.Badges["a"] != (Badge{Emblem: "A"}) || p.Badges["b"].Colour != "#102030" {
		t.Errorf("the badges are %v", p.Badges)
	}
	p.Badges["a"] = Badge{Colour: "#405060"}
	save(t, p)
	if again, err := Load(); err != nil || again.Badges["a"] != p.Badges["a"] || again.Badges["b"] != p.Badges["b"] {
		t.Errorf("the badges are %v: %v", again.Badges, err)
	}
}

func TestAnEditWhileOpenOutlivesTheNextChoice(t *testing.T) {
	freshUser(t, `{"Background": "dark"}`)
	p, _ := Load()
	write(t, `{"Background": "dark", "paper_cards": true}`)
	p.Background, p.OwnDice = "", true
	save(t, p)
	if again, err := Load(); err != nil || !again.PaperCards || !again.OwnDice || again.Background != "" {
		t.Errorf("they are %+v: %v", again, err)
	}
}

func TestAFileThatCannotBeReadIsKept(t *testing.T) {
	const typed = "{\n\"own_dice\": true\n\"pack\": \"garden\"}"
	freshUser(t, typed)
	p, err := Load()
	says(t, err, "preferences.json:3: is set aside")
	p.PaperCards = true
	says(t, p.Save(), "is kept as preferences.json.damaged")
	holds(t, Path()+".damaged", typed)
	holds(t, Path(), `"paper_cards": true`)
}
