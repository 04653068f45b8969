//! The texts themselves. English stays within ASCII, so that any terminal can show it.

use crate::Preset;

macro_rules! texts {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Text { $($name),* }

        impl Text {
            pub(super) const ALL: &[Self] = &[$(Self::$name),*];

            /// One for each language, in their order.
            pub(super) fn translations(self) -> [&'static str; 2] {
                match self { $(Self::$name => [$english, $chinese]),* }
            }
        }
    };
}

impl Text {
    /// The built-in levels. The English text is the name in the level's file.
    pub(super) const LEVELS: [Self; 12] = [
        Self::LevelPillars,
        Self::LevelCorners,
        Self::LevelCross,
        Self::LevelGateways,
        Self::LevelLanes,
        Self::LevelRooms,
        Self::LevelGrove,
        Self::LevelIslands,
        Self::LevelComb,
        Self::LevelCitadel,
        Self::LevelSpiral,
        Self::LevelVaults,
    ];

    /// Why a storage may fail. It gives the English text.
    pub(super) const STORAGE_FAULTS: [Self; 2] = [Self::StorageFull, Self::NoStorage];

    pub(crate) fn for_touch(self) -> Self {
        match self {
            Self::SteerToStart => Self::SwipeToStart,
            Self::SteerToResume => Self::SwipeToResume,
            Self::KeyStartsRound => Self::SwipeStartsRound,
            Self::AnyKeyStarts => Self::TapStarts,
            Self::AnyKeyGoesOn => Self::TapGoesOn,
            Self::AnyKeyAgain => Self::TapAgain,
            Self::AskAgain => Self::AskAgainByTouch,
            Self::HelpTurns => Self::HelpSwipes,
            Self::TypeName => Self::TapToType,
            Self::TypeAddress => Self::TapToTypeAddress,
            Self::SteerToEnter => Self::SwipeToEnter,
            Self::RemoveHint => Self::RemoveHintByTouch,
            Self::WatchHint => Self::WatchHintByTouch,
            Self::PlayersHint => Self::PlayersHintByTouch,
            Self::SettingsHint => Self::SettingsHintByTouch,
            Self::SoundHint => Self::SoundHintByTouch,
            Self::SteeringKeys => Self::SwipeToSteer,
            Self::SteerWith => Self::HelpSwipes,
            Self::SpeedPays => Self::SpeedPaysByTouch,
            Self::PauseAndLeave => Self::HelpSaving,
            other => other,
        }
    }

    pub(crate) fn name_of(preset: Preset) -> Self {
        match preset {
            Preset::Duel => Self::ModeDuel,
            Preset::Curses => Self::ModeCurses,
            Preset::Turbo => Self::ModeTurbo,
            Preset::Console => Self::ModeConsole,
            Preset::Orchard => Self::ModeOrchard,
            Preset::Pastel => Self::ModePastel,
            Preset::Battlesnake => Self::ModeBattlesnake,
            Preset::Constrictor => Self::ModeConstrictor,
            Preset::Royale => Self::ModeRoyale,
            Preset::Snail => Self::ModeSnail,
            _ => Self::ModeClassic,
        }
    }

    pub(crate) fn about(preset: Preset) -> Self {
        match preset {
            Preset::Duel => Self::AboutDuel,
            Preset::Curses => Self::AboutCurses,
            Preset::Turbo => Self::AboutTurbo,
            Preset::Console => Self::AboutConsole,
            Preset::Orchard => Self::AboutOrchard,
            Preset::Pastel => Self::AboutPastel,
            Preset::Battlesnake => Self::AboutBattlesnake,
            Preset::Constrictor => Self::AboutConstrictor,
            Preset::Royale => Self::AboutRoyale,
            Preset::Snail => Self::AboutSnail,
            _ => Self::AboutClassic,
        }
    }
}

texts! {
    Title: "Snake", "贪吃蛇";
    Caption: "Snake game", "贪吃蛇游戏";
    CaptionScore: "Score", "本次得分";
    OwnName: "English", "简体中文";

    // The first menu
    Continue: "Continue", "继续游戏";
    Play: "Play", "开始游戏";
    NewGame: "New game...", "新游戏…";
    Daily: "Daily challenge", "每日挑战";
    Records: "Records", "排行榜";
    Settings: "Settings", "设置";
    Help: "Help", "帮助";
    Quit: "Quit", "退出";
    Select: "Select", "选择";
    Back: "Back", "返回";
    SavedHint: "{0}, score {1}", "{0}，得分 {1}";
    SeveralSaved: "{0} games in progress", "有 {0} 局未完成的游戏";
    SavesHint: "The newest comes first. Up to ten are kept.", "最新的排在最前，最多保留十局。";
    ByAutopilot: "{0}, autopilot", "{0}，自动驾驶";
    Ticks: "Ticks", "步数";
    SaveEnded: "Only ten games in progress are kept, so one has ended: {0}", "最多保留十局未完成的游戏，已结束一局：{0}";
    SaveOutdated: "A twist has been corrected, so a saved game has ended with its result: {0}", "有玩法已经修正，一局存档已按当时的成绩结束：{0}";
    NoSaves: "No game is in progress.", "没有未完成的游戏。";
    SavedMatch: "{0}, at {1}", "{0}，比分 {1}";
    Delete: "Delete", "删除";
    AskDelete: "Delete this game?", "要删除这局游戏吗？";
    GoneOn: "This game has gone on in another window.", "这局游戏已在另一个窗口里继续。";
    Comma: "{0}, {1}", "{0}，{1}";
    PlayHint: "{0}: {1}", "{0}：{1}";
    NewGameHint: "Choose the mode, level, field and players", "选择模式、关卡、场地和玩家";
    DailyHint: "{0}. Score {1} to keep a streak; yours is {2}.", "{0}。得到 {1} 分即可延续连胜，目前连续 {2} 天。";
    RecordsHint: "The best games, each with its replay", "最佳成绩，每局都有回放";
    SettingsHint: "Name, language, skin, sound and keys", "名字、语言、皮肤、声音和按键";
    HelpHint: "How to play", "玩法说明";

    // A new game
    NewGameHeading: "New game", "新游戏";
    Start: "Start", "开始";
    Mode: "Mode", "模式";
    Level: "Level", "关卡";
    FieldSize: "Field", "场地";
    Edges: "Edges", "边界";
    Difficulty: "Difficulty", "难度";
    Players: "Players", "玩家";
    Rivals: "Rivals", "电脑对手";
    NoLevel: "Empty field", "空场地";
    Walls: "walls", "围墙";
    Wrap: "wrap", "穿墙";
    Easy: "easy", "简单";
    Normal: "normal", "普通";
    Hard: "hard", "困难";
    Custom: "custom", "自定义";
    DailyOf: "Daily {0}", "每日挑战 {0}";
    PlayedLater: "{0}, played later", "{0}，补玩";
    SomePlayers: "{0} players", "{0} 人";
    OneRival: "1 rival", "1 个对手";
    SomeRivals: "{0} rivals", "{0} 个对手";
    StartLength: "length {0}", "长度 {0}";
    LevelHint: "Your own levels go in the data folder, under levels", "自制关卡请放在数据目录的 levels 文件夹里";
    SizeHint: "A level brings its own size", "关卡的大小是固定的";
    EdgesHint: "With wrap, the snake comes back on the far side", "穿墙时，蛇会从对面回来";
    DifficultyHint: "Sets the speed, and how well rivals play", "决定速度和电脑对手的水平";
    PlayersHint: "Two play on one keyboard: {0} and {1}", "两人共用键盘：{0} 和 {1}";
    RivalsHint: "Snakes that the computer steers", "由电脑控制的蛇";
    DoesNotFit: "These choices do not fit: {0}", "这些选项无法组合：{0}";
    AboutClassic: "Eat, grow, and keep clear of the walls and yourself", "吃食物，变长，别撞墙，别咬到自己";
    AboutDuel: "Two snakes; the last one alive wins", "两条蛇对决，活到最后的获胜";
    AboutCurses: "The Linux original, which restarts at once", "Linux 原版，死后立即重来";
    AboutTurbo: "The DOS original, with a wide field and super food", "DOS 原版，场地宽阔，还有超级食物";
    AboutConsole: "The Windows original: more speed, more points", "Windows 控制台原版，越快得分越高";
    AboutOrchard: "The original with apples, where turning back is fatal", "吃苹果的原版，掉头就会咬到自己";
    AboutPastel: "The original in flat colours, which speeds up as you score", "彩色原版，得分越高速度越快";
    AboutBattlesnake: "Four hungry snakes; the longer head wins a clash", "四条会饿的蛇，头碰头时长的获胜";
    AboutConstrictor: "No food, and every snake grows on every move", "没有食物，每走一步都会变长";
    AboutRoyale: "Battlesnake on a field that shrinks", "安全区不断缩小的多蛇对战";
    AboutSnail: "Battlesnake where tails leave a harmful trail that fades", "蛇尾留下有害的痕迹，会慢慢消失";

    Food: "Food", "食物";
    FoodCount: "{0} food", "{0} 个食物";
    FoodHint: "Automatic grows with rivals and the field, in Classic and Duel", "在经典和对决中，“自动”会随对手和场地增加";
    Twists: "Twists", "玩法";
    SomeTwists: "{0} twists", "{0} 种玩法";
    NoTwists: "none", "无";
    TwistsHint: "Blend any twists into the game", "给游戏加入任意玩法";
    TwistRefuses: "{0} does not fit: {1}", "{0}无法加入：{1}";
    Change: "Change", "更改";

    // Modes and levels
    OurModes: "Standard", "基本模式";
    TutorialModes: "The five tutorials", "五个教程原版";
    BattlesnakeModes: "Battlesnake's rules", "Battlesnake 规则";
    ModeClassic: "Classic", "经典";
    ModeDuel: "Duel", "对决";
    ModeCurses: "Linux terminal", "Linux 终端版";
    ModeTurbo: "DOS", "DOS 怀旧版";
    ModeConsole: "Windows console", "Windows 控制台版";
    ModeOrchard: "Orchard", "果园";
    ModePastel: "Pastel", "粉彩";
    ModeBattlesnake: "Battlesnake", "蛇王争霸";
    ModeConstrictor: "Constrictor", "巨蛇缠绕";
    ModeRoyale: "Royale", "缩圈求生";
    ModeSnail: "Snail", "蜗牛";
    LevelPillars: "Pillars", "石柱";
    LevelCorners: "Corners", "四角";
    LevelCross: "Cross", "十字";
    LevelGateways: "Gateways", "传送门";
    LevelLanes: "Lanes", "长廊";
    LevelRooms: "Rooms", "房间";
    LevelGrove: "Grove", "树林";
    LevelIslands: "Islands", "群岛";
    LevelComb: "Comb", "梳子";
    LevelCitadel: "Citadel", "城堡";
    LevelSpiral: "Spiral", "螺旋";
    LevelVaults: "Vaults", "密室";
    BestResult: "Best: {0}", "最佳：{0}";
    NoResult: "No record yet", "还没有纪录";

    // Ways to play
    Campaign: "Campaign", "闯关";
    CampaignHint: "Twelve stages; you have {0} of {1} stars", "共十二关，已获得 {0}/{1} 颗星";
    StageNumber: "Stage {0}", "第 {0} 关";
    Locked: "locked", "未解锁";
    StageCleared: "Stage cleared!", "过关！";
    NextStage: "Next stage", "下一关";
    EndingHeading: "The last vault is open", "最后的密室打开了";
    EndingStory: "You have crawled from the first pillar to the last vault, past walls, poison, rivals and your own reflection.", "从第一根石柱到最后一间密室，你越过了高墙、毒果、对手，还有镜中的自己。";
    EndingStars: "You hold {0} of {1} stars. Any stage can be played again for more, or for a better time.", "你已获得 {0}/{1} 颗星。每一关都可以重玩，争取更多星星或更快的时间。";
    Arcade: "Arcade", "街机";
    ArcadeHint: "Bonuses and power-ups at a rising pace. Speed up, and food pays more.", "有奖励和道具，节奏越来越快。主动加速，食物的分数更高。";
    Match: "Match", "比赛";
    MatchHint: "The first to win three rounds, against a friend or rivals", "与朋友或电脑对战，先赢三局者胜";
    AgainstFriend: "Two players", "双人对战";
    AgainstRival: "Against a rival", "对战一个电脑";
    AgainstRivals: "Against {0} rivals", "对战 {0} 个电脑";
    RoundStarts: "The round starts in {0}", "{0} 后开局";
    KeyStartsRound: "Steer to start the countdown", "按方向键开始倒数";
    TakesRound: "{0} takes the round", "{0} 赢得本局";
    LongestTakesRound: "The longest snake left takes it.", "剩下的蛇里最长的获胜。";
    WinsMatch: "{0} wins the match!", "{0} 赢得比赛！";
    NextRound: "Next round", "下一局";
    FirstRival: "Viper", "青蛇";
    SecondRival: "Cobra", "眼镜蛇";
    ThirdRival: "Mamba", "黑蛇";
    NamedHitWall: "{0} hit the wall.", "{0} 撞到了墙。";
    NamedBitItself: "{0} bit itself.", "{0} 咬到了自己。";
    NamedHitOther: "{0} ran into {1}.", "{0} 撞到了 {1}。";
    NamedHeadOn: "{0} crashed head on.", "{0} 迎头相撞。";
    NamedOut: "{0} is out.", "{0} 出局。";
    Race: "Race its ghost", "挑战幽灵";
    GhostOf: "Ghost of {0}", "{0} 的幽灵";
    Ghost: "Ghost", "幽灵";
    BeatGhost: "You win the race. {0}: {1}", "你赢了这场比赛。{0}：{1}";
    LostToGhost: "The ghost wins the race. {0}: {1}", "幽灵赢了这场比赛。{0}：{1}";
    TiedGhost: "The race is a tie. {0}: {1}", "这场比赛打平。{0}：{1}";
    Target: "Target", "目标";
    Time: "Time", "用时";
    SharedResult: "Snake {0}: {1}/{2}, streak {3}", "贪吃蛇 {0}：{1}/{2}，连续 {3} 天";
    SharedGame: "Snake, {0}", "贪吃蛇，{0}";
    Copy: "Copy", "复制";
    CopyResult: "Copy the result", "复制成绩";
    Copied: "Copied", "已复制";
    CopyHint: "Your best of today, as a line to share", "今天的最佳成绩，可以分享给朋友";
    Rounds: "Rounds", "胜局";
    RoundsWon: "Rounds won", "已赢局数";
    AskName: "Your name: {0}_", "你的名字：{0}_";

    // Playing together
    Together: "Play together", "联机对战";
    TogetherHint: "Host a game for friends on other machines, or join theirs", "创建房间邀请朋友，或加入朋友的房间";
    HostGame: "Host a game", "创建房间";
    HostHint: "Friends join from a terminal, a window or a phone", "朋友可以从终端、窗口或手机加入";
    JoinGame: "Join a game", "加入房间";
    JoinHint: "Join a friend's game, by the address on their screen", "用朋友屏幕上显示的地址加入房间";
    TypeAddress: "Type or paste the address, then press Enter", "输入或粘贴地址，然后按 Enter";
    TapToTypeAddress: "Tap here to type the address", "点这里输入地址";
    AddressLacksCode: "An address ends in the room's code, as in 192.168.1.5:7420/K7M2Q9XD", "地址的末尾是房间码，例如 192.168.1.5:7420/K7M2Q9XD";
    AddressLacksMachine: "An address begins with the host's machine, as in 192.168.1.5:7420/K7M2Q9XD", "地址的开头是房主的机器，例如 192.168.1.5:7420/K7M2Q9XD";
    NeedsWss: "A page from https can only join over wss://. Open {0} in your browser instead, or ask the host to put TLS in front.", "https 网页只能通过 wss:// 加入。请直接打开 {0}，或请房主启用 TLS。";
    RoomNameHint: "The name that the others see", "其他人看到的名字";
    PageFolder: "Page for phones", "手机网页";
    PageFolderHint: "The folder that `cargo web --build-only` builds: target/web/snake", "`cargo web --build-only` 生成的文件夹：target/web/snake";
    TypeFolder: "Type the folder's path, then press Enter", "输入文件夹的路径，然后按 Enter";
    NoNetwork: "this program has no network", "本程序不能联机";
    CannotHost: "Cannot host: {0}", "无法创建房间：{0}";
    NeedsMatch: "A twist that adds a snake, such as Mirror, needs a match.", "镜像这类会加一条蛇的玩法只能用于比赛。";
    Joining: "Joining...", "正在加入…";
    Lobby: "Lobby", "房间";
    PassOn: "Friends join at:", "朋友用这个地址加入：";
    PassOnOrScan: "Scan, or join at:", "扫码或用此地址加入：";
    NoPage: "To let phones join, see docs/together.md.", "要让手机加入，请看 docs/playing.zh.md。";
    CopyAddress: "Copy the address", "复制地址";
    WaitingForHost: "Waiting for the host to start", "等待房主开始";
    WaitingForPlayers: "It starts once {0} want to play", "满 {0} 人后自动开始";
    Game: "Game", "游戏";
    GameHint: "Choose the mode, level, bots and twists", "选择模式、关卡、电脑对手和玩法";
    Format: "Format", "赛制";
    FormatMatch: "match", "比赛";
    FormatOpenField: "open field", "自由进出";
    AboutMatch: "Rounds, until someone has won three", "先赢三局的获胜";
    AboutOpenField: "One long game, which anyone enters and leaves at will", "开放的场地，随时可以上场或离开";
    Role: "You are", "身份";
    Playing: "playing", "参赛";
    OnlyWatching: "watching", "观战";
    RoleHint: "Take a seat, or give yours up to watch", "在参赛和观战之间切换";
    InstructionsHint: "What the twists do", "各个玩法的说明";
    BackToGame: "Back to the game", "回到游戏";
    StopHint: "Everyone returns to the lobby", "所有人回到房间";
    KeepReplay: "Keep the replay", "保存回放";
    KeepReplayHint: "The last round, as a file", "把上一局保存为文件";
    CloseRoom: "Close the room", "关闭房间";
    AskCloseRoom: "Close the room for everyone?", "要关闭房间，让所有人离开吗？";
    RemoveHint: "Enter removes them from the room", "按 Enter 将其移出房间";
    RemoveHintByTouch: "Tap to remove them from the room", "点一下将其移出房间";
    AskRemove: "Remove from the room?", "要移出房间吗？";
    RemoveNamed: "Remove {0}", "移出 {0}";
    NewCodeFollows: "The address then gets a new code. The others stay.", "地址里的房间码随后会更换，其他人不受影响。";
    NamedYou: "{0} (you)", "{0}（你）";
    NamedAway: "{0} away", "{0} 掉线";
    Bot: "bot", "电脑";
    Away: "away", "掉线";
    Ping: "Ping", "延迟";
    Milliseconds: "{0} ms", "{0} 毫秒";
    PointsWon: "won {0}", "赢 {0} 局";
    PointsBest: "best {0}", "最高 {0}";
    EnterField: "Join in", "上场";
    SteerToEnter: "Steer to enter.", "按方向键上场。";
    SwipeToEnter: "Swipe to enter.", "滑动即可上场。";
    Watching: "Watching", "观战中";
    NextFreeSeat: "You play as soon as a seat is free.", "有空位时你就会上场。";
    NextRoundIsYours: "You play from the next round.", "你从下一局开始参赛。";
    YouAreOut: "You are out", "你出局了";
    RoundOver: "The round is over", "本局结束";
    RoundIsNext: "The next round starts in a moment.", "下一局马上开始。";
    LobbyIsNext: "Back to the lobby in a moment.", "马上回到房间。";
    Reconnecting: "Reconnecting", "正在重新连接";
    SeatIsKept: "The connection has dropped. Trying for {0} s more.", "连接已断开，还会再试 {0} 秒。";
    Unreachable: "Cannot reach the host. Check the address, and that you are on the same network.", "无法连接房主。请检查地址，并确认你们在同一个网络里。";
    UnreachableBecause: "Cannot reach the host: {0}. Check the address, and that you are on the same network.", "无法连接房主：{0}。请检查地址，并确认你们在同一个网络里。";
    OtherVersion: "The host speaks version {0} of the protocol, and this program version {1}. Update the older one.", "房主的协议是第 {0} 版，本程序是第 {1} 版。请更新较旧的一方。";
    WrongCode: "The code is wrong. Ask the host for the address.", "房间码不对，请向房主确认地址。";
    HostBusy: "The host is busy. Try again in a moment.", "房主正忙，请稍后再试。";
    RoomFull: "The room is full.", "房间已满。";
    YouWereRemoved: "The host has removed you from the room.", "房主已将你移出房间。";
    RoomClosed: "The host has closed the room.", "房主已关闭房间。";
    ConnectionLost: "The connection to the host is lost.", "与房主的连接已中断。";
    HostBroken: "The host sends what no Snake host does. Check the address.", "对方发来的不是贪吃蛇的数据，请检查地址。";

    // Settings
    Name: "Name", "名字";
    Language: "Language", "语言";
    Skin: "Skin", "皮肤";
    Motion: "Motion", "动画";
    Outlines: "Outlines", "描边";
    Sound: "Sound", "声音";
    Volume: "Volume", "音量";
    Bell: "Bell", "响铃";
    Mute: "Sound on/off", "声音开关";
    Keyboard: "Keyboard", "键盘布局";
    Keys: "Keys", "按键";
    Automatic: "automatic", "自动";
    On: "on", "开";
    Off: "off", "关";
    Anonymous: "Player", "玩家";
    NameHint: "The name on your records", "显示在排行榜上的名字";
    TypeName: "Type a name, then press Enter", "输入名字，然后按 Enter";
    LanguageHint: "Automatic follows the system's language", "“自动”跟随系统语言";
    SkinHint: "Automatic gives each original its own look", "“自动”让每个原版使用自己的外观";
    MotionHint: "In the window, the snake slides from cell to cell", "在窗口版中，蛇会平滑移动";
    OutlinesHint: "In the window, food and heads get a line that shows without colour", "在窗口版中给食物和蛇头描边，不靠颜色也能看清";
    SoundHint: "{0} turns the sound off and on at any time", "随时可以按 {0} 开关声音";
    VolumeHint: "How loud the sounds are", "音效的大小";
    BellHint: "The terminal's bell rings for meals, crashes and the like; {0} turns it on and off", "吃到食物或撞到东西时终端会响铃，按 {0} 开关";
    KeyboardHint: "The layout of your letter keys; {0} steer", "字母键的布局，用 {0} 转向";
    KeysHint: "Put any command on another key", "更改各项操作的按键";
    RebindHint: "A lone player can steer with either player's keys", "单人游戏时，两套方向键都可以用";
    PressKey: "Press the new key, or Esc to keep the old one", "请按新的按键，按 Esc 取消";
    KeyTaken: "{0} was the key of \"{1}\", which now has {2}", "{0} 原来是“{1}”的按键，它现在改用 {2}";
    AskResetKeys: "Reset all keys?", "要恢复默认按键吗？";
    ResetKeys: "Reset all keys", "恢复默认按键";
    Cancel: "Cancel", "取消";
    Done: "Done", "完成";
    PlayerUp: "Player {0} up", "玩家 {0} 向上";
    PlayerDown: "Player {0} down", "玩家 {0} 向下";
    PlayerLeft: "Player {0} left", "玩家 {0} 向左";
    PlayerRight: "Player {0} right", "玩家 {0} 向右";
    Arrows: "Arrows", "方向键";

    // Help and records
    HelpGoal: "Eat to grow. Walls and bodies are fatal.", "吃到食物就会变长，撞到墙或蛇身就会死。";
    HelpTurns: "Quick turns are kept in order, so a U-turn is two taps.", "连续的转向会依次执行，快按两下即可掉头。";
    HelpSaving: "Leave whenever you like: the game is saved.", "随时可以离开，进度会自动保存。";
    Steer: "Steer", "转向";
    NoRecords: "No records yet. Finish a game to set one.", "还没有纪录，玩完一局就有了。";
    Date: "Date", "日期";
    WatchHint: "Enter shows the replay, and R races it on the same seed", "按 Enter 观看回放，按 R 在同一局里与它比赛";
    Outdated: "{0} (old rules)", "{0}（旧规则）";
    OutdatedHint: "A twist has been corrected since, so this record can no longer be proved. It still replays.", "此后有玩法已经修正，这条纪录无法再验证，但仍可回放。";

    // A game
    Score: "Score", "得分";
    Best: "Best", "最高";
    Length: "Length", "长度";
    AtMost: "{0} (max)", "{0}（最长）";
    Survived: "Ticks survived", "存活步数";
    Speed: "Speed", "速度";
    Health: "Health", "生命";
    FoodWorth: "Per food", "每个食物";
    Deaths: "Deaths", "死亡次数";
    You: "You", "你";
    PlayerNumber: "Player {0}", "玩家 {0}";
    RivalNumber: "Rival {0}", "对手 {0}";
    SnakeNumber: "Snake {0}", "蛇 {0}";
    Out: "{0} (out)", "{0} 出局";
    Pause: "Pause", "暂停";
    Resume: "Resume", "继续";
    Faster: "Faster", "加速";
    Slower: "Slower", "减速";
    Autopilot: "Autopilot", "自动驾驶";
    EndGame: "End game", "结束本局";
    Leave: "Leave", "离开";
    Menu: "Menu", "菜单";
    Next: "Next", "下一页";
    Ready: "Ready", "准备";
    SteerToStart: "Press a direction key to start", "按方向键开始";
    AnyKeyStarts: "Enter any char to start", "按任意键开始";
    Paused: "Paused", "已暂停";
    SteerToResume: "Steer to resume at once", "按方向键立即继续";
    Countdown: "Resuming in {0}", "即将继续：{0}";
    AskQuit: "Quit?", "要退出吗？";
    QuitSaves: "{0} saves and quits; Esc plays on", "按 {0} 保存并退出，按 Esc 继续";
    AskEndMatch: "End the match?", "要结束比赛吗？";
    AskEndGame: "End the game?", "要结束本局吗？";
    NothingKept: "It is not finished, so nothing of it is kept.", "还没有完成，不会留下成绩。";
    AskAutopilot: "Turn the autopilot on?", "要开启自动驾驶吗？";
    NoRecordThen: "This game would then set no record.", "开启后本局不计入排行榜。";
    Counts: "Ranked", "计入纪录";
    LifeLost: "Life lost", "失去一条命";
    LosesLife: "{0} lost a life", "{0} 失去一条命";
    NoTurningBack: "No turning back", "不能掉头";
    WouldCrash: "That would crash", "这样会撞上";
    WallTooClose: "Too near a wall", "离墙太近";
    SteerAnotherWay: "Steer another way", "请换一个方向";
    NotYet: "Not yet", "还不能开始";
    MustSteerFirst: "{0} would crash, and must steer first", "{0} 会撞上，需要先转向";
    NoAutopilot: "No autopilot", "没有自动驾驶";
    TwoArePlaying: "Two people are playing", "双人游戏中不能使用";
    FullLength: "Full length!", "已达最大长度！";
    NoMoreGrowth: "At {0}, food gives no more length or points", "长度到 {0} 后，食物不再增加长度和得分";
    SoundOn: "Sound on", "声音已开启";
    SoundOff: "Sound off", "声音已关闭";
    RuleWalls: "No passing through walls", "不能穿墙";
    RuleBody: "No biting yourself", "不能咬到自己";
    SteeringKeys: "Steer: {0}, {1}", "转向：{0}、{1}";
    Welcome: "Welcome to Snake", "欢迎来到贪吃蛇";
    Instructions: "Instructions", "游戏说明";
    SteerWith: "Steer with {0} or {1}.", "用 {0} 或 {1} 控制蛇的移动。";
    SpeedPays: "{0} speeds up and {1} slows down. The faster you go, the more food is worth.", "{0} 加速，{1} 减速。速度越快，食物的分数越高。";
    PauseAndLeave: "{0} pauses, and Esc ends the game.", "{0} 暂停，Esc 结束游戏。";
    AnyKeyGoesOn: "Press any key to continue", "按任意键继续";

    // The end of a game
    GameOver: "Game over!", "游戏结束！";
    YouWin: "You win!", "你赢了！";
    Wins: "{0} wins!", "{0} 获胜！";
    Draw: "A draw", "平局";
    HitWall: "You hit the wall.", "你撞到墙了。";
    BitItself: "The snake bit itself.", "蛇咬到了自己。";
    HitOther: "You hit another snake.", "你撞到了别的蛇。";
    HeadOn: "You lost a head-on clash.", "你在迎头相撞中输了。";
    EvenHeadOn: "You met another snake head on.", "你和别的蛇迎头相撞。";
    Starved: "You starved.", "你饿死了。";
    Worn: "The hazard wore you down.", "危险区耗尽了你的生命。";
    LeftByPlayer: "You ended the game.", "你结束了游戏。";
    RecordingFull: "The recording has reached its limit.", "录像已达到长度上限。";
    NewBest: "A new record!", "新纪录！";
    Placed: "Number {0} in the records.", "排行榜第 {0} 名。";
    Unranked: "A game with help sets no record.", "借助辅助的对局不计入排行榜。";
    UnrankedRival: "A game against this rival sets no record.", "与这个对手的对局不计入排行榜。";
    AskAgain: "Play again? (Y/N)", "再来一局吗？(Y/N)";
    AnyKeyAgain: "Press any key to play again", "按任意键再来一局";
    Again: "Play again", "再来一局";
    Yes: "Yes", "是";
    No: "No", "否";

    // Replays
    Replay: "Replay", "回放";
    Tick: "Tick", "步数";
    Watch: "Play", "播放";
    StepBack: "Step back", "上一步";
    StepOn: "Step", "下一步";
    SeekBack: "Seek back", "快退";
    SeekOn: "Seek on", "快进";
    RaceIt: "Race", "挑战";
    TakeOver: "Take over", "接管";
    ReplayEnd: "The end", "回放结束";

    // A touch screen
    SwipeToStart: "Swipe to start", "滑动即可开始";
    SwipeToResume: "Swipe to resume at once", "滑动即可立即继续";
    SwipeStartsRound: "Swipe to start the countdown", "滑动即可开始倒数";
    SwipeToSteer: "Swipe to steer", "滑动屏幕来转向";
    SwipeLeftHalf: "swipe on the left half", "在左半边滑动";
    SwipeRightHalf: "swipe on the right half", "在右半边滑动";
    TapStarts: "Tap to start", "点一下开始";
    TapGoesOn: "Tap to continue", "点一下继续";
    TapAgain: "Tap to play again", "点一下再来一局";
    TapToType: "Tap here to type your name", "点这里输入名字";
    AskAgainByTouch: "Play again?", "再来一局吗？";
    HelpSwipes: "Swipe anywhere to steer. Two quick swipes make a U-turn.", "在任意位置滑动即可转向，快速滑动两次即可掉头。";
    PlayersHintByTouch: "Two play on one screen, with half of it each", "两人共用一块屏幕，每人一半";
    SpeedPaysByTouch: "The faster you go, the more food is worth.", "速度越快，食物的分数越高。";
    SettingsHintByTouch: "Name, language, skin and sound", "名字、语言、皮肤和声音";
    SoundHintByTouch: "Short sounds for meals, crashes and the like", "吃到食物或撞到东西时的音效";
    WatchHintByTouch: "Tap a record to choose it, and again to see its replay", "点一条纪录即可选中，再点一下观看回放";

    // A browser
    OpenReplay: "Open a file...", "打开文件…";
    OpenReplayHint: "A replay to watch or race, or a level to play", "可以观看或挑战的回放，或者自制的关卡";
    BuiltInLevelHint: "For a level of your own, choose Open a file in the menu", "要玩自制关卡，请在菜单里选择“打开文件”";
    Download: "Download", "下载";
    CannotOpen: "Cannot open {0}: {1}", "无法打开 {0}：{1}";
    Link: "the link", "链接";
    CopyByHand: "Select this text and copy it", "请选中并复制这段文字";
    BackUp: "Save to a file", "备份到文件";
    BackUpHint: "All your records, games and settings. A browser may forget them.", "包括全部纪录、存档和设置。网页里的数据可能会被清除。";
    Restore: "Restore from a file...", "从文件恢复…";
    RestoreHint: "Adds the file's records and games to yours, and takes its settings", "把文件里的纪录和存档加进来，并采用它的设置";
    Restored: "{0} is restored", "已从 {0} 恢复";

    // Files
    SetAside: "{0} was damaged, and is set aside as {1} ({2})", "{0} 已损坏，已另存为 {1}（{2}）";
    FromNewerRelease: "{0} is from a newer release, and is left alone", "{0} 来自更新的版本，保持原样";
    CannotRead: "Cannot read {0}", "无法读取 {0}";
    CannotStore: "Cannot save ({0}). You can play on, but new progress is lost unless there is room before you leave.", "无法保存（{0}）。可以继续玩，但离开前若仍无法保存，新的进度会丢失。";
    StorageFull: "the storage is full", "存储空间已满";
    NoStorage: "the browser allows no storage", "网页无法使用存储";
    NotStored: "the latest progress is lost; make room, or choose another folder with --data-dir", "最新的进度已丢失；请腾出空间，或用 --data-dir 另选文件夹";
    SettingIgnored: "One setting is left out. {0}, {1}", "有一项设置被忽略。{0}，{1}";
    ReplaysMissing: "Some records lack their replays. They count again once those are back.", "有些纪录缺少回放文件，文件恢复后会重新计入。";
    Warning: "Warning: ", "警告：";
    Written: "Written: ", "已写入：";
    WriteRequest: "Request", "导出请求";
    RequestFor: "Write this turn as a request to", "把这一步导出为给谁的请求";
    CannotRecord: "Cannot write the replay to ", "无法写入回放 ";
    TwistMissing: "This program lacks the twist \"{0}\". Games that need it are kept, but cannot go on or count here.", "本程序没有玩法“{0}”。需要它的对局会保留，但在这里不能继续，也不计入排行榜。";
    TwistChanged: "A twist has changed. Games from before that are kept, but cannot go on or count here.", "有玩法已经改变。此前的对局会保留，但在这里不能继续，也不计入排行榜。";
    MoreNotices: "(1 of {1}) {0}", "（共 {1} 条）{0}";

    // Frontends
    TerminalTooSmall: "Terminal too small: the game needs {0}", "终端太小，至少需要 {0}";
    SymbolsNeed: "A terminal of {0} would show {1}", "终端达到 {0} 即可显示 {1}";
    WindowTooSmall: "The window is too small", "窗口太小";
    NoTerminal: "playing needs a terminal, but input or output is redirected; run it in one", "游戏需要终端，但输入或输出被重定向了；请在终端中运行";
    DumbTerminal: "a terminal of the type that TERM names cannot move its cursor as the game needs; play in another, or correct TERM", "TERM 指定的终端类型无法移动光标；请换一个终端，或更正 TERM";
    NoDisplay: "there is no display to open a window on; to play in a terminal, run snake-tui", "没有可用的显示器，无法打开窗口；要在终端里玩，请运行 snake-tui";
    NoClipboard: "Cannot reach the clipboard", "无法使用剪贴板";
    Exporting: "Exporting", "正在导出";
    Presets: "Presets", "模式";
    Levels: "Levels", "关卡";
    Skins: "Skins", "皮肤";
}
