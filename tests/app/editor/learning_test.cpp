#include "app/editor/languages.h"
#include "core/document/cue_commands.h"
#include "core/store/kamuro_file.h"
#include "core/text/shown_name.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/fields/field_editor.h"
#include "widgets/help/manual_window.h"
#include "widgets/help/menu_commands.h"
#include "widgets/panels/properties.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QListWidget>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>
#include <QTextBrowser>
#include <QTimer>
#include <QToolButton>

namespace kamuro::test {

class LearningTest : public QObject {
    Q_OBJECT

    /// What a title bar leaves of a screen of 1024×600.
    static constexpr QSize smallestWindow{1024, 572};

    static void unfoldAll(const QWidget& window)
    {
        for (QAction* fold : window.findChildren<QAction*>("more"))
            fold->setChecked(true);
    }

    /// Opens each dialog of the menus and the colour picker, and collects what `fault` says of it and of each
    /// widget in it.
    static QString surveyDialogs(EditorDriver& editor, const std::function<QString(QWidget&)>& fault)
    {
        static const QStringList leaving{"new", "quit", "presentNow", "save", "delete", "cut"};
        QStringList faults;
        QSet<QString> seen;
        editor.leaveDialogs();
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog == nullptr || dialog->objectName() == u"waiting")
                return;
            watch.stop();
            unfoldAll(*dialog);
            if (auto* live = dialog->findChild<FieldEditor*>("live"))
                emit live->edited(static_cast<int>(PresenterOptions::Live::OverShow));
            QTest::qWait(20);
            seen.insert(dialog->windowTitle());
            if (!dialog->inherits("QFileDialog"))
                faults += faultsIn(*dialog, fault);
            dialog->close();
            watch.start();
        });
        watch.start(5);
        const Show show = editor.show();
        for (const MenuCommand& command : commandsOf(*editor.window().menuBar())) {
            if (leaving.contains(command.action->objectName()) || !command.text.endsWith(u'…') ||
                !command.action->isEnabled())
                continue;
            command.action->trigger();
            editor.state().document.reset(show);
            editor.state().selection.selectAll();
        }
        editor.choose("keySheet");
        editor.design();
        editor.click("presetColor");
        editor.choose("manual");
        faults += faultsIn(*editor.window().findChild<ManualWindow*>(), fault);
        if (seen.size() < 18)
            faults.append("only these dialogs opened: " + seen.values().join(u", "));
        return faults.join(u'\n');
    }

    static QStringList faultsIn(QWidget& window, const std::function<QString(QWidget&)>& fault)
    {
        QStringList faults;
        for (QWidget* widget : window.findChildren<QWidget*>() + QWidgetList{&window}) {
            if (const QString said = widget->isVisible() && widget->mapTo(widget->window(), QPoint()).x() >= 0
                                         ? fault(*widget)
                                         : QString();
                !said.isEmpty())
                faults.append(window.windowTitle() + ": " + widget->metaObject()->className() +
                              (u' ' + widget->objectName()) + ": " + said);
        }
        return faults;
    }

    /// Brings every tab of every workspace and every page of the studio forward, and collects what `fault`
    /// says of each widget in sight.
    static QString survey(EditorDriver& editor, const std::function<QString(QWidget&)>& fault)
    {
        QStringList faults;
        const auto look = [&] {
            QTest::qWait(30);
            faults += faultsIn(editor.window(), fault);
        };
        look();
        editor.design();
        for (const char* shape : {"heart", "formula", "drawing", "text", "picture", "model", "sphere"}) {
            editor.click(shape);
            look();
        }
        for (const char* workspace : {"designWorkspace", "siteWorkspace", "showWorkspace"}) {
            editor.click(workspace);
            for (QTabBar* tabs : editor.window().findChildren<QTabBar*>()) {
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    unfoldAll(editor.window());
                    look();
                }
            }
        }
        auto* properties = editor.window().findChild<Properties*>();
        editor.state().site.selectPositions({editor.show().positions.first().id});
        for (int page = 0; page < properties->count(); ++page) {
            properties->setCurrentIndex(page);
            look();
        }
        faults.removeDuplicates();
        return faults.join(u'\n');
    }

    static QString clippingOf(QWidget& widget)
    {

        if (widget.isWindow() &&
            (widget.width() > smallestWindow.width() || widget.height() > smallestWindow.height()))
            return QStringLiteral("%1×%2").arg(widget.width()).arg(widget.height());
        const auto* label = qobject_cast<QLabel*>(&widget);
        const auto* area = qobject_cast<QScrollArea*>(&widget);
        if (!widget.isWindow() &&
            (widget.parentWidget()->inherits("kamuro::TransportBar") ||
             widget.parentWidget()->inherits("QToolBar")) &&
            !widget.parentWidget()->visibleRegion().boundingRect().contains(widget.geometry()))
            return "cut off";
        const bool isShort = widget.width() < widget.sizeHint().width();
        if (label != nullptr && !label->wordWrap() && isShort)
            return label->text();
        const auto* tool = qobject_cast<QToolButton*>(&widget);
        if (tool != nullptr && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull())
            return {};
        if (tool != nullptr && tool->toolButtonStyle() == Qt::ToolButtonTextUnderIcon)
            return tool->fontMetrics().horizontalAdvance(tool->text()) + 4 > tool->width() ? tool->text()
                                                                                           : QString();
        if (const auto* button = qobject_cast<QAbstractButton*>(&widget); button != nullptr && isShort)
            return button->text();
        if (const auto* tabs = qobject_cast<QTabBar*>(&widget); tabs != nullptr && isShort)
            return tabs->tabText(0);
        if (area != nullptr && area->widget()->width() > area->viewport()->width())
            return "too wide";
        return {};
    }

    static QString barrierIn(QWidget& widget)
    {
        const auto* button = qobject_cast<QAbstractButton*>(&widget);
        const bool isPart = widget.objectName().startsWith("qt_") || widget.inherits("QLineEditIconButton") ||
                            widget.inherits("QHeaderView") || widget.inherits("QTabBar") ||
                            widget.inherits("QScrollArea") || widget.focusProxy() != nullptr;
        if (isPart || (button == nullptr && widget.focusPolicy() == Qt::NoFocus))
            return {};
        if (QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty())
            return "has no name, in " + QString(widget.parent()->metaObject()->className());
        // The arrow keys reach the other buttons of a group.
        const bool isReached = (widget.focusPolicy() & Qt::TabFocus) != 0 ||
                               (button != nullptr && (button->group() != nullptr || button->autoExclusive()));
        return isReached ? QString() : "takes no focus";
    }

private slots:
    void aCommandIsFoundByItsWords()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.answerText("all sel");
        editor.press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(editor.state().selection.cues().size(), 6);

        editor.answerWith([](QWidget& sheet) {
            const QString keys = sheet.findChild<QTextBrowser*>()->toPlainText();
            sheet.close();
            KAMURO_SAYS(keys, "Ctrl+K\nSearch");
        });
        editor.press(Qt::SHIFT | Qt::Key_F1);
    }

    void theManualHoldsEveryPageAndPicture()
    {
        EditorDriver editor;
        editor.press(Qt::Key_F1);
        auto* contents = editor.window().findChild<ManualWindow*>()->findChild<QListWidget*>();
        auto* page = contents->parent()->findChild<QTextBrowser*>();
        QVERIFY(contents->count() > 10);
        static const QRegularExpression picture("<img src=\"(.+?)\"");
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            QVERIFY2(page->toPlainText().size() > 500, qPrintable(contents->item(row)->text()));
            for (const QRegularExpressionMatch& match : picture.globalMatch(page->toHtml()))
                QVERIFY2(!page->loadResource(QTextDocument::ImageResource, match.captured(1))
                              .value<QImage>()
                              .isNull(),
                         qPrintable(match.captured(1)));
        }
    }

    void feetAreShownAndMetresKept()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.design();
        editor.typeInto("diameter", "100");
        const PresetId id = editor.state().presetEditor.preset()->id;
        editor.choose("feet");
        const QString shown = editor.find<FieldEditor>("diameter")->findChild<QAbstractSpinBox*>()->text();
        editor.typeInto("diameter", "500");
        editor.choose("metres");
        QVERIFY2(shown.startsWith("328") && shown.endsWith("ft"), qPrintable(shown));
        KAMURO_NEAR(*editor.show().preset(id)->layers[0].diameter, 152.4, 1e-9);
    }

    void secondsAreTypedAsTheClockShowsThem()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.state().selection.selectCues({editor.show().cues[0].id()});
        editor.typeInto("time", "1:02,5");
        QCOMPARE(editor.show().cues[0].time(), 62.5);
    }

    void aShellIsPlacedInTheSkyWithKeysAlone()
    {
        EditorDriver editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.canvas().setFocus();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            editor.press(key);
        QCOMPARE(editor.show().cues.size(), 1);
        QVERIFY(editor.state().document.schedule().first().launch.height > 100);
    }

    void everyControlHasANameAndTakesTheFocus()
    {
        EditorDriver editor(fixture("first.kshow"));
        editor.press(Qt::CTRL | Qt::Key_A);
        const QString faults = survey(editor, barrierIn);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        const QString inDialogs = surveyDialogs(editor, barrierIn);
        QVERIFY2(inDialogs.isEmpty(), qPrintable(inDialogs));
    }

    void namesWithMarkupStayText()
    {
        const QString marked = "<b>Mine</b>";
        const QTemporaryDir folder;
        writeBytes(
            folder.filePath("a.kshow"),
            showText(*showFrom(
                QString(
                    R"("title": "%1", "positions": [{"name": "%1", "group": "%1"}], "markers": [{"name": "%1"}], "music": {"file": "%1"}, "presets": [{"name": "%1", "layers": [{"name": "%1"}]}], "cues": [{"time": 5, "preset": "%1", "position": "%1", "text": "%1", "address": "%1"}])")
                    .arg(marked))));
        EditorDriver editor(folder.filePath("a.kshow"));
        editor.press(Qt::CTRL | Qt::Key_A);
        int seen = 0;
        const QString faults = survey(editor, [&](QWidget& widget) {
            QStringList rich{widget.toolTip()};
            if (const auto* label = qobject_cast<QLabel*>(&widget);
                label != nullptr && label->textFormat() != Qt::PlainText)
                rich.append(label->text());
            if (const auto* view = qobject_cast<QAbstractItemView*>(&widget))
                rich.append(view->model()->index(0, 0).data(Qt::ToolTipRole).toString());
            seen += rich.filter(marked.toHtmlEscaped()).size();
            return rich.filter("<b>Mine").join(u' ');
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(seen > 0);
    }

    void aLanguageFitsTheWindowAndChangesNoFile_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void aLanguageFitsTheWindowAndChangesNoFile()
    {
        QFETCH(QString, code);
        const auto made = [](EditorDriver& editor) {
            editor.press(Qt::CTRL | Qt::Key_N);
            editor.click("newPreset");
            editor.typeInto("diameter", QLocale().toString(120.5));
            placeCue(editor.state().selection, *editor.state().presetEditor.preset(), {}, 1234.5);
            Show show = editor.show();
            Shot cue = *show.cues[0].shot();
            cue.seed = 0;
            show.cues.put(cue);
            return showText(show);
        };
        const QByteArray english = made(*std::make_unique<EditorDriver>());

        QObject translators;
        const auto undo = qScopeGuard([font = QApplication::font(), locale = QLocale()] {
            QApplication::setFont(font);
            QLocale::setDefault(locale);
        });
        QLocale::setDefault(QLocale(code));
        installLanguage(code, &translators);
        QCOMPARE(shownName("Red Peony") == "Red Peony", code == "en");
        auto editor = std::make_unique<EditorDriver>();
        QCOMPARE(made(*editor), english);
        for (const char* shape : {"sphere", "text", "formula", "drawing", "picture"}) {
            editor->design();
            editor->click(shape);
            const QSize sky = editor->canvas().size();
            QVERIFY2(sky.width() * sky.height() >= 0.4 * 1366 * 768,
                     qPrintable(QString("%1: %2×%3").arg(shape).arg(sky.width()).arg(sky.height())));
        }

        editor.reset();

        EditorDriver small;
        small.window().resize(smallestWindow);
        const QStringList atFirst = faultsIn(small.window(), clippingOf);
        QVERIFY2(atFirst.isEmpty(), qPrintable(atFirst.join(u'\n')));
        small.playback().setPlaying(false);
        small.state().selection.selectAll();
        const QString clipped = survey(small, clippingOf);
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped));
        const QString inDialogs = surveyDialogs(small, clippingOf);
        QVERIFY2(inDialogs.isEmpty(), qPrintable(inDialogs));
    }
};

const bool learningTestAdded = addSuite<LearningTest>();

} // namespace kamuro::test

#include "learning_test.moc"
