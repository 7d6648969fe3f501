/* gunbai.exe runs the Python beside it. With arguments it is the command line; double-clicked, it is `serve`. */

#include <windows.h>
#include <shlwapi.h>
#include <wchar.h>

#define LONGEST 32768 /* path or command line */
#define STOPPED_BY_CTRL_C 130
#define COULD_NOT_START 1

static void write_text(const wchar_t *text) {
    static char utf8[LONGEST * 3];
    HANDLE screen = GetStdHandle(STD_ERROR_HANDLE);
    DWORD written;
    if (!WriteConsoleW(screen, text, wcslen(text), &written, NULL)) { /* a file or a pipe */
        int length = WideCharToMultiByte(CP_UTF8, 0, text, wcslen(text), utf8, sizeof utf8, NULL, NULL);
        WriteFile(screen, utf8, length, &written, NULL);
    }
}

static BOOL is_japanese(void) { return PRIMARYLANGID(GetUserDefaultLCID()) == LANG_JAPANESE; }

/* Japanese comes in any case, since many a Japanese user's Windows is set to English. */
static void say(const wchar_t *japanese, const wchar_t *english) {
    write_text(japanese);
    if (!is_japanese()) write_text(english);
    write_text(L"\n");
}

static void wait_for_enter(void) {
    HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
    char typed;
    DWORD count;
    FlushConsoleInputBuffer(keyboard);
    ReadFile(keyboard, &typed, 1, &count, NULL);
}

/* Python gets Ctrl-C too, and stops in its own time. */
static BOOL WINAPI leave_to_python(DWORD event) { return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT; }

/* Python ends with this process. What Python starts, such as the browser, does not. */
static void tie_to_this_process(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK,
    };
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

static DWORD run(const wchar_t *python, const wchar_t *command, const wchar_t *arguments) {
    static wchar_t line[3 * LONGEST], cause[LONGEST];
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION started;
    DWORD code;
    /* Without -I it would run what another Python has installed in the user's own folder. */
    swprintf(line, ARRAYSIZE(line), L"\"%ls\" -I -m gunbai %ls %ls", python, command, arguments);
    SetConsoleCtrlHandler(leave_to_python, TRUE);
    if (!CreateProcessW(python, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &started)) {
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(), 0, cause,
                       ARRAYSIZE(cause), NULL);
        swprintf(line, ARRAYSIZE(line), L"%ls: %ls", python, cause);
        write_text(line);
        say(L"gunbaiを起動できません。ZIPファイルを展開し直してください。\n",
            L"gunbai cannot be started. Extract the zip again.\n");
        return COULD_NOT_START;
    }
    tie_to_this_process(started.hProcess);
    ResumeThread(started.hThread);
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &code);
    return code;
}

static DWORD start(BOOL from_explorer) {
    static wchar_t python[2 * LONGEST];
    GetModuleFileNameW(NULL, python, LONGEST);
    wcscpy(wcsrchr(python, L'\\'), L"\\python\\python.exe");
    if (!PathFileExistsW(python)) { /* Explorer runs a program in a zip without the files around it */
        say(L"gunbai.exeと同じ場所に、pythonフォルダーが見つかりません。\n"
            L"ZIPファイルを右クリックして「すべて展開」を選び、できたフォルダーの中のgunbai.exeを開いてください。\n"
            L"gunbai.exeだけを別の場所へ移すと動きません。デスクトップには、ショートカットを置いてください。\n",
            L"The python folder is not beside gunbai.exe. Extract the whole zip, and leave gunbai.exe in its folder.\n");
        return COULD_NOT_START;
    }
    if (from_explorer) {
        SetConsoleTitleW(is_japanese() ? L"gunbai（閉じると終了します）" : L"gunbai (close to stop)");
        say(L"まもなく、ブラウザーでgunbaiが開きます。\n"
            L"使っている間は、このウィンドウを開いたままにしてください（最小化してもかまいません）。\n"
            L"終了するには、このウィンドウを閉じます。内容は操作のたびに保存されています。\n",
            L"gunbai is about to open in your browser. Keep this window open, and close it to stop gunbai.\n");
    }
    return run(python, from_explorer ? L"serve" : L"", PathGetArgsW(GetCommandLineW()));
}

int wmain(int count, wchar_t **words) {
    BOOL file_dropped = count == 2 && !PathIsRelativeW(words[1]) && PathFileExistsW(words[1]);
    BOOL from_explorer = count == 1 || file_dropped;
    DWORD code = start(from_explorer);
    if (from_explorer && code != 0 && code != STOPPED_BY_CTRL_C && code != STATUS_CONTROL_C_EXIT) {
        say(L"\n問題が起きたため、gunbaiは止まりました。原因は上に表示されています。\n"
            L"対処のしかたは、README.txtの「困ったときは」にあります。Enterキーを押すと閉じます。\n",
            L"gunbai has stopped, for the reason above. Press Enter to close this window.\n");
        wait_for_enter();
    }
    return code;
}
