package plain

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOwnDiceLeaveASecretRollToTheProgram(t *testing.T) {
	ownFolder(t)
	dir := t.TempDir()
	const pack = `game = { name = "Spies" }
counters = { plot = { hidden = true }, alarm = {} }
turn = { do = ["add plot roll(d20)", "add alarm roll(d6)", "add plot roll(d20)"] }
`
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(pack), 0o600); err != nil {
		t.Fatal(err)
	}
	said := talk(t, "", `new seed=1 pack="`+filepath.ToSlash(dir)+"\"\ndice own\n\n4\n")
	if strings.Contains(said, "d20") || !strings.Contains(said, "Roll d6") || !strings.Contains(said, "alarm to 4") {
		t.Errorf("only the open roll should be asked for:\n%s", said)
	}
}
