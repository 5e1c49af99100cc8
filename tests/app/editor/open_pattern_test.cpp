#include "tests/support/editor_driver.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "widgets/browsers/pattern_grid.h"
#include "widgets/dialogs/export_options.h"
#include "widgets/presenter/presenter.h"

namespace kamuro::test {

class OpenPatternTest : public QObject {
    Q_OBJECT

    static void openFirstBlock(EditorDriver& editor)
    {
        editor.state().selection.selectCues({editor.show().cues[0].id()});
        editor.press(Qt::SHIFT | Qt::Key_O);
        QVERIFY(editor.state().selection.working().openedBlock() != nullptr);
    }

private slots:
    void anExportDoesNotSeeIt()
    {
        EditorDriver editor(fixture("blocks/green-block.kshow"));
        const auto exported = [&] {
            const Result<ExportPlan> plan = planFor(
                {.format = Format::Still, .size = ExportOptions::Size::Small}, editor.show(), {}, 4.5, {});
            return Renderer().render(plan->setup(), plan->times.from);
        };
        const QImage closed = exported();
        QVERIFY(fringesIn(closed).green > 2 * fringesIn(closed).red);
        openFirstBlock(editor);
        QCOMPARE(exported(), closed);
    }

    void shotsThatAreFiredLiveDoNotJoinIt()
    {
        EditorDriver editor(fixture("blocks/green-block.kshow"));
        const Show before = editor.show();
        openFirstBlock(editor);
        editor.presentLive();
        QTest::keyClick(openPresenter(), Qt::Key_2);
        editor.answer("Keep");
        QTest::keyClick(openPresenter(), Qt::Key_Escape);
        QTRY_COMPARE(editor.show().cues.size(), before.cues.size() + 1);
        QVERIFY(editor.show().patterns == before.patterns);
    }

    void closingItDuringADragCancelsTheDrag()
    {
        EditorDriver editor(fixture("blocks/green-block.kshow"));
        const Show before = editor.show();
        openFirstBlock(editor);
        QWindow* window = editor.window().windowHandle();
        const QPoint grip = editor.timeline().viewport()->mapTo(&editor.window(), editor.pointOfCue(0));
        QTest::mousePress(window, Qt::LeftButton, {}, grip);
        QTest::mouseMove(window, grip + QPoint(60, 0));
        QVERIFY(editor.show() != before);
        editor.press(Qt::SHIFT | Qt::Key_O);
        QTest::mouseMove(window, grip + QPoint(90, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, grip + QPoint(90, 0));
        QVERIFY(editor.show() == before && editor.state().selection.working().openedBlock() == nullptr);
    }

    void deletingANestedPatternAsksWithTheCount()
    {
        EditorDriver editor(fixture("blocks/nested-delete.kshow"));
        editor.openPanel("Patterns");
        editor.openPanel("This show");
        editor.find<PatternGrid>("patterns")->selectNamed({"Inner"});
        editor.answer("Cancel");
        editor.click("deletePattern");
        KAMURO_SAYS(editor.lastMessage(), "40 cue");
        QCOMPARE(editor.state().document.schedule().cues().size(), 44U);
        editor.answer("Delete");
        editor.click("deletePattern");
        QCOMPARE(editor.state().document.schedule().cues().size(), 4U);
    }
};

const bool openPatternTestAdded = addSuite<OpenPatternTest>();

} // namespace kamuro::test

#include "open_pattern_test.moc"
