// Command release builds the archives that are handed to players, with their
// checksums. Run it from the top of the checkout:
//
//	go run ./tools/release VERSION
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const everywhere = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

// completions names each shell's file as that shell looks for it.
var completions = map[string]string{
	"bash": "invader.bash", "zsh": "_invader", "fish": "invader.fish", "powershell": "invader.ps1",
}

// release is one run. Every archive holds the staged folder, with its own binary put in.
type release struct {
	version, out, stage string
	made                time.Time // that of the commit, so that it always gives the same bytes
}

// output runs a program with more in its environment, and gives what it prints.
func output(env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	text, err := cmd.Output()
	return strings.TrimSpace(string(text)), err
}

func main() {
	out := flag.String("out", "dist", "the `folder` to write to")
	targets := flag.String("targets", everywhere, "the systems to build for")
	flag.Parse()
	if flag.NArg() != 1 || !regexp.MustCompile(`^[\w.+-]+$`).MatchString(flag.Arg(0)) {
		fmt.Fprintln(os.Stderr, "give a version, as in `go run ./tools/release v1.0.0`")
		os.Exit(2)
	}
	if err := build(flag.Arg(0), *out, strings.Split(*targets, ",")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func build(version, out string, targets []string) error {
	work, err := os.MkdirTemp("", "invader-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	committed, err := output(nil, "git", "log", "-1", "--format=%cI")
	if err != nil {
		return err
	}
	made, err := time.Parse(time.RFC3339, committed)
	if err != nil {
		return err
	}
	r := release{version, out, filepath.Join(work, "stage"), made.UTC()}
	if err := r.stageExtras(filepath.Join(work, "generator.exe")); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := r.pack(target)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// compile builds a binary that holds nothing of the machine or the checkout.
func (r release) compile(binary string, env []string, flags ...string) error {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w -X main.release=" + r.version}
	_, err := output(env, "go", slices.Concat(args, flags, []string{"-o", binary, "./cmd/invader"})...)
	return err
}

// stageExtras gathers the docs, and has a binary for this machine write the man pages and completions.
func (r release) stageExtras(generator string) error {
	man, shells := filepath.Join(r.stage, "man"), filepath.Join(r.stage, "completions")
	made := errors.Join(os.MkdirAll(r.out, 0o755), os.MkdirAll(man, 0o755), os.MkdirAll(shells, 0o755))
	if err := errors.Join(made, r.stageDocs()); err != nil {
		return err
	}
	if err := r.compile(generator, nil, "-tags=man", "-pgo=off"); err != nil {
		return err
	}
	for shell, name := range completions {
		text, err := exec.Command(generator, "completion", shell).Output()
		if err == nil {
			err = os.WriteFile(filepath.Join(shells, name), text, 0o644)
		}
		if err != nil {
			return err
		}
	}
	_, err := output([]string{fmt.Sprint("SOURCE_DATE_EPOCH=", r.made.Unix()), "TZ=UTC"}, generator, "man", man)
	return err
}

func (r release) stageDocs() error {
	readme, _ := filepath.Glob("README*") // the patterns are well formed
	licence, _ := filepath.Glob("LICEN[CS]E*")
	for _, name := range slices.Concat(readme, licence, []string{"CHANGELOG.md"}) {
		text, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(r.stage, name), text, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(os.CopyFS(filepath.Join(r.stage, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(r.stage, "schemas"), os.DirFS("schemas")))
}

func (r release) stageNotices(env []string) error {
	all, err := libraries(env)
	if err != nil {
		return err
	}
	text, err := notices(all)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.stage, "NOTICES.txt"), text, 0o644)
}

// pack is one system's archive, with its file name.
func (r release) pack(target string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	binary, suffix, compress := filepath.Join(r.stage, "invader"), ".tar.gz", tarred
	if system == "windows" {
		binary, suffix, compress = binary+".exe", ".zip", zipped
	}
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
	if err := errors.Join(r.compile(binary, env, "-pgo=auto"), r.stageNotices(env)); err != nil {
		return "", nil, err
	}
	name = strings.Join([]string{"invader", r.version, system, arch}, "-")
	files, err := gather(r.stage, name)
	if err == nil {
		archive, err = compress(files, r.made)
	}
	return name + suffix, archive, errors.Join(err, os.Remove(binary))
}
