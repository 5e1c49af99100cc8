#include "app/editor/languages.h"
#include "core/document/cue_commands.h"
#include "core/store/kamuro_file.h"
#include "core/text/shown_name.h"
#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/fields/field_editor.h"
#include "widgets/help/manual_window.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QListWidget>
#include <QScrollArea>
#include <QTabBar>
#include <QTextBrowser>
#include <QToolButton>

namespace kamuro::test {

class LearningTest : public QObject {
    Q_OBJECT

    /// Brings every tab and every page of the studio forward, and collects what `fault` says of each
    /// widget in sight.
    static QString survey(EditorDriver& editor, const std::function<QString(QWidget&)>& fault)
    {
        QStringList faults;
        const auto look = [&] {
            QTest::qWait(30);
            for (QWidget* widget : editor.window().findChildren<QWidget*>()) {
                if (const QString said = widget->visibleRegion().isEmpty() ? QString() : fault(*widget);
                    !said.isEmpty())
                    faults.append(widget->metaObject()->className() + (u' ' + widget->objectName()) + ": " +
                                  said);
            }
        };
        for (const char* shape : {"heart", "formula", "drawing", "text", "sphere"}) {
            editor.click(shape);
            look();
        }
        for (QTabBar* tabs : editor.window().findChildren<QTabBar*>()) {
            for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
                if (dock->isAncestorOf(tabs))
                    dock->raise();
            }
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                look();
                for (QTabWidget* pages : editor.window().findChildren<QTabWidget*>()) {
                    for (int page = 0; pages->isVisible() && page < pages->count(); ++page) {
                        pages->setCurrentIndex(page);
                        look();
                    }
                }
            }
        }
        faults.removeDuplicates();
        return faults.join(u'\n');
    }

    static QString clippingOf(QWidget& widget)
    {
        const auto* label = qobject_cast<QLabel*>(&widget);
        const auto* area = qobject_cast<QScrollArea*>(&widget);
        if (!widget.isWindow() && widget.parentWidget()->inherits("kamuro::TransportBar") &&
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
            KAMURO_SAYS(keys, "Ctrl+K\nFind a command");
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
        editor.openPanel("Cue");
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
        const QString faults = survey(editor, [](QWidget& widget) -> QString {
            const auto* button = qobject_cast<QAbstractButton*>(&widget);
            const bool isPart = widget.objectName().startsWith("qt_") ||
                                widget.inherits("QLineEditIconButton") || widget.inherits("QHeaderView") ||
                                widget.inherits("QTabBar") || widget.inherits("QScrollArea") ||
                                widget.focusProxy() != nullptr;
            if (isPart || (button == nullptr && widget.focusPolicy() == Qt::NoFocus))
                return {};
            if (QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty())
                return "has no name, in " + QString(widget.parent()->metaObject()->className());
            // A button that stands for a command is reached through the menus.
            const bool isReached =
                (widget.focusPolicy() & Qt::TabFocus) != 0 || !widget.actions().isEmpty() ||
                (button != nullptr && (button->group() != nullptr || button->autoExclusive()));
            return isReached ? QString() : "takes no focus";
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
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
        EditorDriver editor;
        QCOMPARE(made(editor), english);
        const QString clipped = survey(editor, clippingOf);
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped));
        QCOMPARE(editor.window().size(), QSize(1366, 740));
    }
};

const bool learningTestAdded = addSuite<LearningTest>();

} // namespace kamuro::test

#include "learning_test.moc"
