package launcher

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	"github.com/gyre/gyre/internal/cli"
	"github.com/gyre/gyre/internal/words"
)

// A step is a run of another program. It is started directly, never through a shell.
type step struct {
	program        string
	args           []string
	env            []string // besides this process's
	dir            string
	stdin          io.Reader // none if nil
	stdout, stderr io.Writer // this process's if nil
}

// A supervisor runs steps, one at a time, and sees that neither they nor their files outlive the process.
type supervisor struct {
	mutex   sync.Mutex // which a signal takes, and keeps
	child   *os.Process
	reaped  sync.WaitGroup
	folders []string
	// unfinished has the files that go too if they have been written, each as it was before: nil if there was none.
	unfinished map[string]os.FileInfo
}

// run returns an exitStatus if the program ran and failed.
func (s *supervisor) run(st step) error {
	command := exec.Command(st.program, st.args...)
	command.Env, command.Dir = append(os.Environ(), st.env...), st.dir
	command.Stdin, command.Stdout, command.Stderr = st.stdin, cmp.Or[io.Writer](st.stdout, os.Stdout), cmp.Or[io.Writer](st.stderr, os.Stderr)
	if err := s.start(command); err != nil {
		return err
	}
	err := command.Wait()
	s.reaped.Done()
	s.mutex.Lock() // after a signal, nothing goes on from here
	defer s.mutex.Unlock()
	s.child = nil
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		if status, ok := failed.Sys().(syscall.WaitStatus); ok && status.Signaled() {
			return exitStatus(128 + int(status.Signal()))
		}
		return exitStatus(failed.ExitCode())
	}
	return err
}

// maxCommandBytes is well below what any system allows a command line.
const maxCommandBytes = 30_000

// runLong is [supervisor.run] for a program that reads files of arguments. It uses one if the command is long.
func (s *supervisor) runLong(st step) error {
	// Such a file cannot hold an empty word.
	if text := words.Join(st.args); len(text) > maxCommandBytes && !slices.Contains(st.args, "") {
		folder, err := s.scratch()
		if err != nil {
			return err
		}
		path := filepath.Join(folder, "arguments")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
		st.args = []string{"@" + path}
	}
	return s.run(st)
}

func (s *supervisor) start(command *exec.Cmd) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	err := command.Start()
	if err == nil {
		s.child = command.Process
		s.reaped.Add(1)
	}
	return err
}

// scratch makes a folder that goes when the process does.
func (s *supervisor) scratch() (string, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	folder, err := os.MkdirTemp("", "gyre-cc")
	if err == nil {
		s.folders = append(s.folders, folder)
	}
	return folder, err
}

// provisional marks a file that is about to be written as unfinished: it goes with the process, unless [supervisor.keep] is called first.
func (s *supervisor) provisional(path string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.unfinished == nil {
		s.unfinished = map[string]os.FileInfo{}
	}
	s.unfinished[path], _ = os.Stat(path) // nil if there is none yet
}

func (s *supervisor) keep(path string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.unfinished, path)
}

// wasWritten reports whether there is a regular file at a path, other than the one that was there before.
func wasWritten(path string, before os.FileInfo) bool {
	now, err := os.Stat(path)
	if err != nil || !now.Mode().IsRegular() {
		return false
	}
	return before == nil || !os.SameFile(before, now) || !before.ModTime().Equal(now.ModTime())
}

// cleanUp takes the mutex for good, ends any child by a signal, and removes the scratch folders and unfinished files.
func (s *supervisor) cleanUp(with os.Signal) (err error) {
	s.mutex.Lock()
	if s.child != nil && s.child.Signal(with) == nil {
		s.reaped.Wait()
	}
	for _, folder := range s.folders {
		err = errors.Join(err, os.RemoveAll(folder))
	}
	for path, before := range s.unfinished {
		if wasWritten(path, before) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// watchSignals cleans up on a signal, and ends the process. stop cleans up at the usual end.
func (s *supervisor) watchSignals() (stop func() error) {
	signals := cli.HoldSignals()
	go func() {
		received := <-signals
		if err := s.cleanUp(received); err != nil {
			say("error: %v", err)
		}
		os.Exit(128 + int(received.(syscall.Signal)))
	}()
	return func() error {
		defer signal.Stop(signals)
		return s.cleanUp(os.Kill)
	}
}
